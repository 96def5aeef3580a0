import { CODE_ROWS, type IrisCode, MAX_SHIFT, SHIFT_STEP } from '../../iris/iris-code.ts';
import type { SearchableScheme } from '../../types.ts';
import { entryMatrix, examineBytes, hasherOver, type IrisScheme } from './iris-scheme.ts';
import { BODY, HEAD, PRODUCT_ORDER, TEMPLATE_BYTES, unpack, WINDOW_SIZE } from './padded-format.ts';
import { expandSecrets, hashProbe, hashReference } from './padded-hashing.ts';
import { compareHashes } from './padded-score.ts';
import { HeadScanner } from './scanner.ts';

/** A sound head has about 140 different bytes. */
const LEAST_DISTINCT_BYTES = 64;
/** The threshold rises with the gallery, so a match needs a falling share of it to survive. */
const SURVIVORS_PER_ROOT = 2 / 3;
const FEWEST_SURVIVORS = 128;

/** The product's iris scheme: IFO of the IrisCode under a secret pad. See docs/iris-protection.md. */
export const paddedIfo: SearchableScheme<IrisCode> & IrisScheme = {
  name: 'padded-ifo',
  parameters: {
    hashCount: HEAD.hashCount + BODY.hashCount,
    windowSize: WINDOW_SIZE,
    productOrder: PRODUCT_ORDER,
    securityThreshold: WINDOW_SIZE - new Set(BODY.symbolAt).size,
    maxShift: MAX_SHIFT,
    shiftStep: SHIFT_STEP,
  },
  templateBytes: TEMPLATE_BYTES,
  headBytes: HEAD.bytes,

  expand(token) {
    const secrets = expandSecrets(token);
    return hasherOver(Object.values(secrets), {
      protect: (code) => hashReference(secrets, code),
      probe: (code) => hashProbe(secrets, code),
      compare: (probe, references) => compareHashes(secrets.sealKeys, probe, references),
    });
  },
  examine: (template) => examineBytes(template, TEMPLATE_BYTES, LEAST_DISTINCT_BYTES, HEAD.bytes),
  entries: (template) => entryMatrix(unpack(template, HEAD), CODE_ROWS),

  survivors: (gallerySize) =>
    Math.min(
      gallerySize,
      Math.max(FEWEST_SURVIVORS, Math.ceil(SURVIVORS_PER_ROOT * Math.sqrt(gallerySize))),
    ),
  createScanner: () => new HeadScanner(),
};

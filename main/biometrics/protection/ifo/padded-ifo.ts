import { CODE_ROWS, MAX_SHIFT, type IrisCode } from '../../iris/iris-code.ts';
import type { Hasher, ProbeHashes, SearchableScheme, Template } from '../../types.ts';
import { bytesAt, withHashKernel, withMatchKernel } from './kernels.ts';
import {
  BODY_BYTES,
  BODY_ENTRIES,
  BODY_HASHES,
  ENTRIES,
  HEAD_BYTES,
  HEAD_ENTRIES,
  HEAD_HASHES,
  PRODUCT_ORDER,
  SHIFT_COUNT,
  SYMBOL_COUNT,
  TEMPLATE_BYTES,
  unpack,
  WINDOW_SIZE,
} from './padded-format.ts';
import { expandSecrets, hashShifts, type PaddedSecrets } from './padded-hashing.ts';
import { bestScore } from './padded-score.ts';
import { entryMatrix, examineBytes, type IrisScheme } from './iris-scheme.ts';
import { HeadScanner } from './scanner.ts';
import { seal, unseal } from './seal.ts';

/** A sound head has about 140 different bytes. */
const LEAST_DISTINCT_BYTES = 64;

function protect(secrets: PaddedSecrets, code: IrisCode): Template {
  return withHashKernel((kernel) => {
    const entries = hashShifts(kernel, secrets, code, 0);
    const head = kernel.reserve(HEAD_BYTES);
    const body = kernel.reserve(BODY_BYTES);
    kernel.exports.pack(entries, HEAD_BYTES, 2, head);
    kernel.exports.pack(entries + HEAD_ENTRIES, BODY_BYTES, 4, body);
    const template = new Uint8Array(TEMPLATE_BYTES);
    template.set(bytesAt(kernel, head, HEAD_BYTES));
    template.set(seal(secrets.sealKeys, bytesAt(kernel, body, BODY_BYTES)), HEAD_BYTES);
    return template as Template;
  });
}

function hashProbe(secrets: PaddedSecrets, code: IrisCode): ProbeHashes {
  return withHashKernel((kernel) =>
    bytesAt(kernel, hashShifts(kernel, secrets, code, MAX_SHIFT), SHIFT_COUNT * ENTRIES).slice(),
  ) as ProbeHashes;
}

function compare(
  secrets: PaddedSecrets,
  probe: ProbeHashes,
  references: readonly Template[],
): Float32Array {
  return withMatchKernel((kernel) => {
    const probeBody = kernel.load(probe) + HEAD_ENTRIES;
    const body = kernel.reserve(BODY_BYTES);
    const scratch = kernel.reserve(2 * BODY_ENTRIES);
    const sums = kernel.reserve(3 * SHIFT_COUNT * Int32Array.BYTES_PER_ELEMENT);
    const bodyView = bytesAt(kernel, body, BODY_BYTES);
    const sumsView = new Int32Array(kernel.buffer, sums, 3 * SHIFT_COUNT);
    return Float32Array.from(references, (reference) => {
      const opened = unseal(secrets.sealKeys, reference.subarray(HEAD_BYTES));
      bodyView.set(opened);
      opened.fill(0);
      kernel.exports.tally(probeBody, ENTRIES, SHIFT_COUNT, body, BODY_BYTES, scratch, sums);
      return bestScore(sumsView);
    });
  });
}

/** The product's iris scheme: IFO of the IrisCode under a secret pad. */
export const paddedIfo: SearchableScheme<IrisCode> & IrisScheme = {
  name: 'padded-ifo',
  parameters: {
    hashCount: HEAD_HASHES + BODY_HASHES,
    windowSize: WINDOW_SIZE,
    productOrder: PRODUCT_ORDER,
    securityThreshold: WINDOW_SIZE - SYMBOL_COUNT,
    maxShift: MAX_SHIFT,
  },
  templateBytes: TEMPLATE_BYTES,
  headBytes: HEAD_BYTES,

  expand(token): Hasher<IrisCode> {
    const secrets = expandSecrets(token);
    const parts = [secrets.pad, secrets.windows, secrets.sealKeys];
    return {
      bytes: parts.reduce((sum, part) => sum + part.byteLength, 0),
      protect: (code) => protect(secrets, code),
      probe: (code) => hashProbe(secrets, code),
      compare: (probe, references) => compare(secrets, probe, references),
      wipe: () => parts.forEach((part) => part.fill(0)),
    };
  },

  examine: (template) => examineBytes(template, TEMPLATE_BYTES, LEAST_DISTINCT_BYTES, HEAD_BYTES),

  entries: (template) => entryMatrix(unpack(template.subarray(0, HEAD_BYTES), 2), CODE_ROWS),

  survivors: (gallerySize) =>
    Math.min(gallerySize, Math.ceil(Math.max(64, Math.sqrt(gallerySize)))),
  createScanner: () => new HeadScanner(),
};

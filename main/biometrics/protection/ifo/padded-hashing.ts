import {
  CODE_BITS,
  CODE_COLUMNS,
  CODE_ROWS,
  type IrisCode,
  MAX_SHIFT,
  SHIFT_STEP,
} from '../../iris/iris-code.ts';
import type { ProbeHashes, Template, Token } from '../../types.ts';
import { tokenStream } from '../token.ts';
import { bytesAt, type HashKernel, layOutCode, VECTOR_BYTES, withHashKernel } from './kernels.ts';
import {
  BODY,
  HEAD,
  type Part,
  PROBE_BYTES,
  PRODUCT_ORDER,
  REDUNDANCY_BYTES,
  SEALED_BYTES,
  SHIFT_BYTES,
  SHIFT_COUNT,
  TEMPLATE_BYTES,
  WINDOW_SIZE,
} from './padded-format.ts';
import { measureRedundancy } from './redundancy.ts';
import { seal, SEAL_KEY_BYTES } from './seal.ts';
import { drawWindows } from './windows.ts';

/** Bits with less than twice this reliability are fragile or masked. The kernel halves it. */
const LEAST_MARGIN = 16;

export type PaddedSecrets = {
  sealKeys: Uint8Array;
  /** A byte for each bit of the code, column after column. Its top bit is the pad's. */
  pad: Uint8Array;
  headWindows: Uint16Array;
  bodyWindows: Uint16Array;
};

export function expandSecrets(token: Token): PaddedSecrets {
  const stream = tokenStream(token, 'padded-ifo');
  const draw = ({ hashCount, span }: Part): Uint16Array =>
    drawWindows(
      stream,
      { hashCount, windowSize: WINDOW_SIZE, productOrder: PRODUCT_ORDER },
      CODE_COLUMNS,
      span,
    );
  return {
    sealKeys: stream(SEAL_KEY_BYTES),
    pad: stream(CODE_BITS),
    headWindows: draw(HEAD),
    bodyWindows: draw(BODY),
  };
}

/** Packs a part's entries, then its complement's. Masking zeroes those that should not count. */
type HashPart = (target: number, masking: 'masked' | 'unmasked') => void;

interface LoadedCode {
  /** Pads the code at a shift from 0 to twice the greatest, ready for `head` and `body`. */
  shiftTo: (shift: number) => void;
  head: HashPart;
  body: HashPart;
  writeRedundancy: (target: number) => void;
}

function loadCode(kernel: HashKernel, secrets: PaddedSecrets, irisCode: IrisCode): LoadedCode {
  const { applyPad, indexFirstOnes, blank, pack } = kernel.exports;
  const code = layOutCode(kernel, irisCode, MAX_SHIFT);
  const pad = kernel.load(secrets.pad);
  const padded = kernel.reserve(CODE_BITS + VECTOR_BYTES);
  const stride = BODY.entries + VECTOR_BYTES;
  const symbols = kernel.reserve(3 * stride);
  const [opposites, margins] = [symbols + stride, symbols + 2 * stride];

  const hasher = ({ hashCount, symbolAt, entries, bytes }: Part, drawn: Uint16Array): HashPart => {
    const shape = [
      kernel.load(drawn),
      hashCount,
      WINDOW_SIZE,
      PRODUCT_ORDER,
      kernel.load(symbolAt),
    ];
    return (target, masking) => {
      indexFirstOnes(padded, CODE_ROWS, ...shape, symbols, stride);
      if (masking === 'masked') blank(symbols, opposites, margins, entries, LEAST_MARGIN);
      pack(symbols, entries, target);
      pack(opposites, entries, target + bytes);
    };
  };

  return {
    shiftTo: (shift) => void applyPad(code + shift * CODE_ROWS, pad, padded),
    head: hasher(HEAD, secrets.headWindows),
    body: hasher(BODY, secrets.bodyWindows),
    writeRedundancy(target) {
      const redundancy = measureRedundancy(kernel, code, LEAST_MARGIN);
      new DataView(kernel.buffer).setUint16(target, redundancy, true);
    },
  };
}

export function hashReference(secrets: PaddedSecrets, irisCode: IrisCode): Template {
  return withHashKernel((kernel) => {
    const code = loadCode(kernel, secrets, irisCode);
    const head = kernel.reserve(2 * HEAD.bytes);
    const body = kernel.reserve(2 * BODY.bytes);
    code.shiftTo(MAX_SHIFT);
    code.head(head, 'unmasked');
    code.body(body, 'masked');
    code.writeRedundancy(body + BODY.bytes);
    const template = new Uint8Array(TEMPLATE_BYTES);
    template.set(bytesAt(kernel, head, HEAD.bytes));
    template.set(seal(secrets.sealKeys, bytesAt(kernel, body, SEALED_BYTES)), HEAD.bytes);
    return template as Template;
  });
}

export function hashProbe(secrets: PaddedSecrets, irisCode: IrisCode): ProbeHashes {
  return withHashKernel((kernel) => {
    const code = loadCode(kernel, secrets, irisCode);
    const probe = kernel.reserve(PROBE_BYTES);
    for (let shift = 0; shift < SHIFT_COUNT; shift++) {
      const head = probe + shift * SHIFT_BYTES;
      code.shiftTo(shift * SHIFT_STEP);
      code.head(head, 'masked');
      code.body(head + 2 * HEAD.bytes, 'masked');
    }
    code.writeRedundancy(probe + PROBE_BYTES - REDUNDANCY_BYTES);
    return bytesAt(kernel, probe, PROBE_BYTES).slice() as ProbeHashes;
  });
}

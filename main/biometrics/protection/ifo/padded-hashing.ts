import { CODE_BITS, CODE_COLUMNS, CODE_ROWS, type IrisCode } from '../../iris/iris-code.ts';
import type { Token } from '../../types.ts';
import { tokenStream } from '../token.ts';
import { layOutCode, VECTOR_BYTES, type HashKernel } from './kernels.ts';
import {
  BODY_HASHES,
  BODY_SPAN,
  ENTRIES,
  HEAD_HASHES,
  HEAD_SPAN,
  PRODUCT_ORDER,
  SYMBOL_COUNT,
  WINDOW_SIZE,
} from './padded-format.ts';
import { SEAL_KEY_BYTES } from './seal.ts';
import { drawWindows, symbolsByPosition } from './windows.ts';

const SYMBOL_AT = Uint8Array.from(symbolsByPosition(WINDOW_SIZE, SYMBOL_COUNT));
/** An entry's weight for each sixteenth of the range of reliability. */
const WEIGHT_AT = Uint8Array.of(0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3);

export interface PaddedSecrets {
  /** A byte for each bit of the code, column after column. Its top bit is the pad's. */
  pad: Uint8Array;
  /** The head's windows, then the body's. */
  windows: Uint16Array;
  sealKeys: Uint8Array;
}

export function expandSecrets(token: Token): PaddedSecrets {
  const stream = tokenStream(token, 'padded-ifo');
  const sealKeys = stream(SEAL_KEY_BYTES);
  const pad = stream(CODE_BITS);
  const draw = (hashCount: number, span: number): Uint16Array =>
    drawWindows(
      stream,
      { hashCount, windowSize: WINDOW_SIZE, productOrder: PRODUCT_ORDER },
      CODE_COLUMNS,
      span,
    );
  const windows = Uint16Array.from([
    ...draw(HEAD_HASHES, HEAD_SPAN),
    ...draw(BODY_HASHES, BODY_SPAN),
  ]);
  return { pad, windows, sealKeys };
}

/** Hashes a code at each shift, and returns the address of its entries, shift after shift. */
export function hashShifts(
  kernel: HashKernel,
  secrets: PaddedSecrets,
  irisCode: IrisCode,
  maxShift: number,
): number {
  const { applyPad, indexFirstOnes, weighEntries } = kernel.exports;
  const reserve = (bytes: number): number => kernel.reserve(bytes + VECTOR_BYTES);
  const code = layOutCode(kernel, irisCode, maxShift);
  const [padded, complement] = [reserve(CODE_BITS), reserve(CODE_BITS)];
  const [symbols, opposites, margins] = [reserve(ENTRIES), reserve(ENTRIES), reserve(ENTRIES)];
  const entries = reserve((2 * maxShift + 1) * ENTRIES);
  const pad = kernel.load(secrets.pad);
  const windows = kernel.load(secrets.windows);
  const symbolAt = kernel.load(SYMBOL_AT);
  const weightAt = kernel.load(WEIGHT_AT);
  const hash = (source: number, target: number): unknown =>
    indexFirstOnes(
      source,
      CODE_ROWS,
      windows,
      HEAD_HASHES + BODY_HASHES,
      WINDOW_SIZE,
      PRODUCT_ORDER,
      symbolAt,
      target,
      margins,
    );

  for (let shift = 0; shift <= 2 * maxShift; shift++) {
    applyPad(code + shift * CODE_ROWS, pad, padded, complement);
    hash(complement, opposites);
    hash(padded, symbols);
    weighEntries(symbols, margins, opposites, ENTRIES, weightAt, entries + shift * ENTRIES);
  }
  return entries;
}

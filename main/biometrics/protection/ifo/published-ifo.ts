import { CODE_COLUMNS, CODE_ROWS, type IrisCode } from '../../iris/iris-code.ts';
import type { ProbeHashes, Template, Token } from '../../types.ts';
import { tokenStream } from '../token.ts';
import {
  entryMatrix,
  examineBytes,
  hasherOver,
  requireBetween,
  type IrisScheme,
} from './iris-scheme.ts';
import {
  bytesAt,
  layOutCode,
  loadExactly,
  scoreEach,
  VECTOR_BYTES,
  withHashKernel,
  withMatchKernel,
  type HashKernel,
} from './kernels.ts';
import { drawWindows, type WindowShape } from './windows.ts';

const THESIS_MAX_SHIFT = 16;

export interface IfoParameters extends WindowShape {
  /** τ: indices are taken modulo the window's size less this. */
  securityThreshold: number;
}

/** The binary matrix that IFO is applied to. */
export interface IfoInput {
  rows: number;
  columns: number;
  maxShift: number;
  /** Lays the matrix out for the kernel with `maxShift` wrapped columns on each side. */
  load(kernel: HashKernel, code: IrisCode): number;
}

const MOST_HASHES = 2000;
const HIGHEST_ORDER = 16;
const BYTE_VALUES = 256;

/** Modulo thresholding: the symbol for each index of the first one, where 0 means there is none. */
export function symbolsOf({ windowSize, securityThreshold }: IfoParameters): number[] {
  return Array.from(
    { length: windowSize + 1 },
    (_, index) => index % (windowSize - securityThreshold),
  );
}

export function publishedWindows(token: Token, shape: WindowShape, columns: number): Uint16Array {
  return drawWindows(tokenStream(token, 'ifo'), shape, columns);
}

/** IFO hashing as the thesis defines it (its sections 3.2 and 3.3), of any binary matrix. */
export function ifoOf(name: string, parameters: IfoParameters, input: IfoInput): IrisScheme {
  const { hashCount, windowSize, productOrder, securityThreshold } = parameters;
  const { rows, columns, maxShift } = input;
  requireBetween('hashCount', hashCount, 1, MOST_HASHES);
  requireBetween('windowSize', windowSize, 1, columns);
  requireBetween('productOrder', productOrder, 1, HIGHEST_ORDER);
  requireBetween('securityThreshold', securityThreshold, 0, windowSize - 1);

  const symbols = symbolsOf(parameters);
  // Symbols that need two bytes are stored as a plane of low bytes and a plane of high ones.
  const planes = [Uint8Array.from(symbols)];
  if (windowSize - securityThreshold > BYTE_VALUES)
    planes.push(Uint8Array.from(symbols, (symbol) => symbol >> 8));
  const entryCount = rows * hashCount;
  const planeBytes = Math.ceil(entryCount / VECTOR_BYTES) * VECTOR_BYTES;
  const templateBytes = planes.length * planeBytes;

  const hash = (windows: Uint16Array, code: IrisCode, reach: number): Uint8Array =>
    withHashKernel((kernel) => {
      const first = input.load(kernel, code) + (maxShift - reach) * rows;
      const windowsAt = kernel.load(windows);
      const stride = entryCount + VECTOR_BYTES;
      const entries = kernel.reserve(3 * stride);
      const hashes = new Uint8Array((2 * reach + 1) * templateBytes);
      planes.forEach((plane, index) => {
        const symbolAt = kernel.load(plane);
        for (let shift = 0; shift <= 2 * reach; shift++) {
          kernel.exports.indexFirstOnes(
            first + shift * rows,
            rows,
            windowsAt,
            hashCount,
            windowSize,
            productOrder,
            symbolAt,
            entries,
            stride,
          );
          hashes.set(
            bytesAt(kernel, entries, entryCount),
            shift * templateBytes + index * planeBytes,
          );
        }
      });
      return hashes;
    });

  const compare = (probe: ProbeHashes, references: readonly Template[]): Float32Array =>
    withMatchKernel((kernel) => {
      const probeAt = loadExactly(kernel, probe, (2 * maxShift + 1) * templateBytes);
      return scoreEach(kernel, references, templateBytes, (referenceAt) =>
        kernel.exports.shareOfEqualEntries(
          probeAt,
          2 * maxShift + 1,
          referenceAt,
          planeBytes,
          planes.length,
        ),
      );
    });

  return {
    name,
    parameters: { ...parameters },
    templateBytes,
    expand(token) {
      const windows = publishedWindows(token, parameters, columns);
      return hasherOver([windows], {
        protect: (code) => hash(windows, code, 0) as Template,
        probe: (code) => hash(windows, code, maxShift) as ProbeHashes,
        compare,
      });
    },
    examine: (template) => examineBytes(template, templateBytes, 2),
    entries: (template) =>
      entryMatrix(
        Uint16Array.from(
          template.subarray(0, entryCount),
          (low, at) => low + BYTE_VALUES * (template[planeBytes + at] ?? 0),
        ),
        rows,
      ),
  };
}

/** IFO of the bare IrisCode, with the thesis's best parameters unless told. It uses no mask. */
export function publishedIfo(
  chosen: Partial<IfoParameters & { maxShift: number }> = {},
): IrisScheme {
  const parameters = {
    hashCount: 200,
    windowSize: 50,
    productOrder: 3,
    securityThreshold: 0,
    maxShift: THESIS_MAX_SHIFT,
    ...chosen,
  };
  const { maxShift } = parameters;
  requireBetween('maxShift', maxShift, 0, CODE_COLUMNS / 2);
  return ifoOf('ifo', parameters, {
    rows: CODE_ROWS,
    columns: CODE_COLUMNS,
    maxShift,
    load: (kernel, code) => layOutCode(kernel, code, maxShift),
  });
}

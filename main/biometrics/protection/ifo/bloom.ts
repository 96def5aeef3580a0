import { CODE_COLUMNS, CODE_ROWS, type IrisCode } from '../../iris/iris-code.ts';
import type { ProbeHashes, Template } from '../../types.ts';
import { tokenStream } from '../token.ts';
import { examineBytes, hasherOver, requireBetween, type IrisScheme } from './iris-scheme.ts';
import { bytesAt, loadExactly, scoreEach, VECTOR_BYTES, withMatchKernel } from './kernels.ts';
import { ifoOf, type IfoParameters } from './published-ifo.ts';

export interface BloomParameters {
  /** The columns that go into one filter (n). */
  blockColumns: number;
  /** The rows that make a word (l). A filter has a bit for each possible word. */
  wordBits: number;
}

const THESIS_BLOCKS: BloomParameters = { blockColumns: 32, wordBits: 10 };
/** The kernel reads a filter 32 bits at a time. */
const SHORTEST_WORD = 5;
const LONGEST_WORD = 12;
/** A zero as the hashing kernel takes it: any negative byte. */
const ZERO = 0xff;

interface Filters {
  count: number;
  bits: number;
  /** Calls `add` with every column's word, and the filter that it belongs to. */
  eachWord(code: IrisCode, add: (filter: number, word: number) => void): void;
}

function filtersOf({ blockColumns, wordBits }: BloomParameters): Filters {
  requireBetween('blockColumns', blockColumns, 4, CODE_COLUMNS);
  requireBetween('wordBits', wordBits, SHORTEST_WORD, LONGEST_WORD);
  const blocksAcross = Math.floor(CODE_COLUMNS / blockColumns);
  const count = Math.floor(CODE_ROWS / wordBits) * blocksAcross;
  return {
    count,
    bits: 2 ** wordBits,
    eachWord({ bits }, add) {
      for (let filter = 0; filter < count; filter++) {
        const firstRow = Math.floor(filter / blocksAcross) * wordBits;
        const corner = firstRow * CODE_COLUMNS + (filter % blocksAcross) * blockColumns;
        for (let top = corner; top < corner + blockColumns; top++) {
          let word = 0;
          for (let row = 0; row < wordBits; row++)
            word = (word << 1) | bits[top + row * CODE_COLUMNS];
          add(filter, word);
        }
      }
    },
  };
}

/** The thesis's alignment-free IFO (its section 3.4): IFO of the Bloom filters, with no shifts. */
export function bloomIfo(chosen: Partial<IfoParameters & BloomParameters> = {}): IrisScheme {
  const parameters = {
    hashCount: 400,
    windowSize: 400,
    productOrder: 1,
    securityThreshold: 0,
    ...THESIS_BLOCKS,
    ...chosen,
  };
  const filters = filtersOf(parameters);
  return ifoOf('bloom-ifo', parameters, {
    rows: filters.count,
    columns: filters.bits,
    maxShift: 0,
    load(kernel, code) {
      const bytes = filters.count * filters.bits;
      const address = kernel.reserve(bytes + VECTOR_BYTES);
      const matrix = bytesAt(kernel, address, bytes).fill(ZERO);
      filters.eachWord(code, (filter, word) => (matrix[word * filters.count + filter] = 0));
      return address;
    },
  });
}

/** Rathgeb's adaptive Bloom filters (2013): every word is XORed with one secret word. */
export function bloom(chosen: Partial<BloomParameters> = {}): IrisScheme {
  const parameters = { ...THESIS_BLOCKS, ...chosen };
  const filters = filtersOf(parameters);
  const filterBytes = filters.bits / 8;
  const templateBytes = filters.count * filterBytes;

  const fill = (code: IrisCode, secret: Buffer): Uint8Array => {
    const secretWord = secret.readUInt16LE() % filters.bits;
    const template = new Uint8Array(templateBytes);
    filters.eachWord(code, (filter, word) => {
      const bit = filter * filters.bits + (word ^ secretWord);
      template[bit >> 3] |= 1 << (bit & 7);
    });
    return template;
  };

  const compare = (probe: ProbeHashes, references: readonly Template[]): Float32Array =>
    withMatchKernel((kernel) => {
      const probeAt = loadExactly(kernel, probe, templateBytes);
      return scoreEach(kernel, references, templateBytes, (referenceAt) =>
        kernel.exports.bloomSimilarity(probeAt, referenceAt, filters.count, filterBytes),
      );
    });

  return {
    name: 'bloom',
    parameters,
    templateBytes,
    expand(token) {
      const secret = tokenStream(token, 'bloom')(2);
      return hasherOver([secret], {
        protect: (code) => fill(code, secret) as Template,
        probe: (code) => fill(code, secret) as ProbeHashes,
        compare,
      });
    },
    examine: (template) => examineBytes(template, templateBytes, 2),
    entries: (template) =>
      Array.from({ length: filters.count }, (_, filter) =>
        Uint16Array.from(
          { length: filters.bits },
          (_, word) => (template[filter * filterBytes + (word >> 3)] >> (word & 7)) & 1,
        ),
      ),
  };
}

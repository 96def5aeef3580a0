import wasm from '../../kernels/built/ifo-scan.ts';
import { Kernel } from '../../kernels/kernel.ts';
import type { ProbeHashes, Scanner } from '../../types.ts';
import type { KernelOf } from './kernels.ts';
import { ENTRIES, HEAD_BYTES, SHIFT_COUNT } from './padded-format.ts';

const BLOCK_SLOTS = 64;
const BLOCK_BYTES = BLOCK_SLOTS * (HEAD_BYTES + 1);
const TABLE_BYTES = 16;

/** The first pass over padded IFO heads. `kernels/assembly/ifo-scan.ts` describes its memory. */
export class HeadScanner implements Scanner {
  readonly #kernel: KernelOf<'write' | 'erase' | 'tabulate' | 'scan'> = new Kernel(wasm);
  /** The blocks are the last lasting region, so each new one follows the one before. */
  readonly #blocks = this.#kernel.reserve(0);
  #blockCount = 0;

  write(firstSlot: number, heads: Uint8Array): void {
    const kernel = this.#kernel;
    const count = heads.length / HEAD_BYTES;
    this.#makeRoom(firstSlot + count);
    kernel.scoped(() =>
      kernel.exports.write(this.#blocks, HEAD_BYTES, firstSlot, kernel.load(heads), count),
    );
  }

  erase(slot: number): void {
    this.#makeRoom(slot + 1);
    this.#kernel.exports.erase(this.#blocks, HEAD_BYTES, slot);
  }

  scan(probe: ProbeHashes, slotCount: number): Uint16Array {
    const kernel = this.#kernel;
    const blockCount = Math.ceil(slotCount / BLOCK_SLOTS);
    this.#makeRoom(slotCount);
    return kernel.scoped(() => {
      const tables = kernel.reserve(SHIFT_COUNT * 2 * HEAD_BYTES * TABLE_BYTES);
      const scratch = kernel.reserve(2 * BLOCK_BYTES);
      const ranks = kernel.reserve(blockCount * BLOCK_SLOTS * Uint16Array.BYTES_PER_ELEMENT);
      kernel.exports.tabulate(kernel.load(probe), ENTRIES, SHIFT_COUNT, HEAD_BYTES, tables);
      kernel.exports.scan(
        this.#blocks,
        blockCount,
        HEAD_BYTES,
        tables,
        SHIFT_COUNT,
        scratch,
        ranks,
      );
      return new Uint16Array(kernel.buffer, ranks, slotCount).slice();
    });
  }

  #makeRoom(slotCount: number): void {
    const missing = Math.ceil(slotCount / BLOCK_SLOTS) - this.#blockCount;
    if (missing <= 0) return;
    this.#kernel.reserve(missing * BLOCK_BYTES);
    this.#blockCount += missing;
  }
}

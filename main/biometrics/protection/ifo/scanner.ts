import wasm from '../../kernels/built/ifo-scan.ts';
import { Kernel } from '../../kernels/kernel.ts';
import type { ProbeHashes, Scanner } from '../../types.ts';
import { type KernelOf, loadExactly } from './kernels.ts';
import { HEAD, PROBE_BYTES, SHIFT_BYTES, SHIFT_COUNT } from './padded-format.ts';
import { FIRST_PASS_WARPS, GREATEST_WARP, SECTOR_COUNT } from './warps.ts';

const BLOCK_SLOTS = 64;
const BLOCK_BYTES = BLOCK_SLOTS * (HEAD.bytes + 1);
const TABLE_BYTES = 16;
const RANKS_BYTES = BLOCK_SLOTS * Uint16Array.BYTES_PER_ELEMENT;
/** Zeros between the sectors' sums, which a warp reads when it leaves the range of shifts. */
const MARGIN_BYTES = GREATEST_WARP * BLOCK_SLOTS;
const SECTOR_STRIDE = SHIFT_COUNT * BLOCK_SLOTS + MARGIN_BYTES;

/** The first pass over padded IFO heads. `kernels/assembly/ifo-scan.ts` describes its memory. */
export class HeadScanner implements Scanner {
  readonly #kernel: KernelOf<'write' | 'erase' | 'tabulate' | 'rankBlock'> = new Kernel(wasm);
  /** The blocks are the last lasting region, so each new one follows the one before. */
  readonly #blocks = this.#kernel.reserve(0);
  #blockCount = 0;

  write(firstSlot: number, heads: Uint8Array): void {
    const kernel = this.#kernel;
    const count = heads.length / HEAD.bytes;
    this.#makeRoom(firstSlot + count);
    kernel.scoped(() =>
      kernel.exports.write(this.#blocks, HEAD.bytes, firstSlot, kernel.load(heads), count),
    );
  }

  erase(slot: number): void {
    this.#makeRoom(slot + 1);
    this.#kernel.exports.erase(this.#blocks, HEAD.bytes, slot);
  }

  scan(probe: ProbeHashes, slotCount: number): Uint16Array {
    const kernel = this.#kernel;
    const blockCount = Math.ceil(slotCount / BLOCK_SLOTS);
    this.#makeRoom(slotCount);
    return kernel.scoped(() => {
      const tables = kernel.reserve(SHIFT_COUNT * 2 * HEAD.bytes * TABLE_BYTES);
      const warps = kernel.load(FIRST_PASS_WARPS);
      const pairs = kernel.reserve(2 * BLOCK_BYTES);
      const sums = kernel.reserve(MARGIN_BYTES + SECTOR_COUNT * SECTOR_STRIDE) + MARGIN_BYTES;
      const ranks = kernel.reserve(blockCount * RANKS_BYTES);
      const probeAt = loadExactly(kernel, probe, PROBE_BYTES);
      kernel.exports.tabulate(probeAt, SHIFT_BYTES, SHIFT_COUNT, HEAD.bytes, tables);
      for (let block = 0; block < blockCount; block++) {
        kernel.exports.rankBlock(
          this.#blocks + block * BLOCK_BYTES,
          HEAD.bytes,
          tables,
          SHIFT_COUNT,
          SECTOR_COUNT,
          warps,
          FIRST_PASS_WARPS.length / SECTOR_COUNT,
          pairs,
          sums,
          SECTOR_STRIDE,
          ranks + block * RANKS_BYTES,
        );
      }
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

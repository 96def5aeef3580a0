import type { ProbeHashes, Scanner, Template } from '../../types.ts';
import { createKernel, type DhiKernel, withKernel } from './dhi-kernel.ts';
import {
  HASH_COUNT,
  HEAD_BYTES,
  largestOf,
  PART_COUNT,
  secondOf,
  TEMPLATE_BYTES,
} from './template-layout.ts';

const BATCH = 64;
const SCRATCH_BYTES = 2560;

/** The four pairings of two entries' indices, with a largest index counting twice on each side. */
const POINTS = Uint8Array.from({ length: 256 }, (_, pair) => {
  // No real entry names one index twice, so an erased head of zeros earns nothing.
  if (largestOf(pair & 15) === secondOf(pair & 15)) return 0;
  const weigh = (entry: number, index: number): number =>
    index === largestOf(entry) ? 2 : Number(index === secondOf(entry));
  return 2 * weigh(pair >> 4, largestOf(pair & 15)) + weigh(pair >> 4, secondOf(pair & 15));
});
const FULL_POINTS = 5 * HASH_COUNT;
const CHANCE_POINTS = (9 / 4) * HASH_COUNT;

/** Loads a probe; the result scores the batch of `stride`-byte references at an address. */
function loadProbe(
  kernel: DhiKernel,
  probe: ProbeHashes,
  stride: number,
): (references: number) => Uint16Array {
  const poseCount = probe.length / TEMPLATE_BYTES;
  if (!Number.isInteger(poseCount)) throw new RangeError('Not a GRP-DHI probe');
  const poses = kernel.load(probe);
  const points = kernel.load(POINTS);
  const scratch = kernel.reserve(SCRATCH_BYTES + poseCount * BATCH * 2);
  const best = kernel.reserve(BATCH * 2);
  const bestPoints = new Uint16Array(kernel.buffer, best, BATCH);
  return (references) => {
    kernel.exports.scoreBatch(
      references,
      stride,
      PART_COUNT,
      poses,
      poseCount,
      TEMPLATE_BYTES,
      points,
      scratch,
      best,
    );
    return bestPoints;
  };
}

/** The best over poses and parts, from 0 for chance to 1 for equal entries. */
export function compare(probe: ProbeHashes, references: readonly Template[]): Float32Array {
  return withKernel((kernel) => {
    const batch = kernel.reserve(BATCH * TEMPLATE_BYTES);
    const scoreBatch = loadProbe(kernel, probe, TEMPLATE_BYTES);
    const memory = new Uint8Array(kernel.buffer);
    const scores = new Float32Array(references.length);
    for (let first = 0; first < references.length; first += BATCH) {
      const some = references.slice(first, first + BATCH);
      some.forEach((reference, lane) => {
        if (reference.length !== TEMPLATE_BYTES) throw new RangeError('Not a GRP-DHI template');
        memory.set(reference, batch + lane * TEMPLATE_BYTES);
      });
      const points = scoreBatch(batch);
      for (let lane = 0; lane < some.length; lane++) {
        const aboveChance = Math.max(0, points[lane] - CHANCE_POINTS);
        scores[first + lane] = aboveChance / (FULL_POINTS - CHANCE_POINTS);
      }
    }
    return scores;
  });
}

export function createScanner(): Scanner {
  const kernel = createKernel();
  const heads = kernel.reserve(0);
  let capacity = 0;

  const makeRoom = (slotCount: number): void => {
    const missing = Math.ceil(slotCount / BATCH) * BATCH - capacity;
    if (missing <= 0) return;
    kernel.reserve(missing * HEAD_BYTES);
    capacity += missing;
  };
  const write = (firstSlot: number, bytes: Uint8Array): void => {
    makeRoom(firstSlot + bytes.length / HEAD_BYTES);
    new Uint8Array(kernel.buffer).set(bytes, heads + firstSlot * HEAD_BYTES);
  };

  return {
    write,
    erase: (slot) => write(slot, new Uint8Array(HEAD_BYTES)),
    scan(probe, slotCount) {
      makeRoom(slotCount);
      return kernel.scoped(() => {
        const scoreBatch = loadProbe(kernel, probe, HEAD_BYTES);
        const ranks = new Uint16Array(capacity);
        for (let first = 0; first < slotCount; first += BATCH) {
          ranks.set(scoreBatch(heads + first * HEAD_BYTES), first);
        }
        return ranks.subarray(0, slotCount);
      });
    },
  };
}

import type { ProbeHashes, Template } from '../../types.ts';
import { loadExactly, scoreEach, withMatchKernel } from './kernels.ts';
import {
  BODY,
  HEAD,
  NONCE_BYTES,
  PROBE_BYTES,
  REDUNDANCY_BYTES,
  SHIFT_BYTES,
  SHIFT_COUNT,
  TEMPLATE_BYTES,
} from './padded-format.ts';
import { REDUNDANCY_UNIT } from './redundancy.ts';
import { unseal } from './seal.ts';
import { GREATEST_WARP, SECTOR_COUNT, WARPS } from './warps.ts';

const CHANCE = 0.5;
/** Overlap is the entries compared over their redundancy. Two clear captures have about this. */
const TYPICAL_OVERLAP = 900;
/** With less overlap than this, even full agreement proves nothing. */
const LEAST_OVERLAP = 200;
/** Taken off every overlap, as Fisher takes 3 off a sample's size: small ones have heavy tails. */
const OVERLAP_DISCOUNT = 75;
/** The kernel's two rows of 16-bit sums for a sector. */
const SECTOR_SUMS_BYTES = 256;

/**
 * Fisher's transform makes impostors' agreement normal, with a spread that depends only on the
 * overlap. Dividing that out lets one threshold serve every sensor and every half-closed eye.
 */
function score(agreed: number, compared: number, redundancy: number): number {
  const overlap = compared / redundancy;
  if (overlap < LEAST_OVERLAP) return CHANCE;
  const weight = Math.sqrt((overlap - OVERLAP_DISCOUNT) / TYPICAL_OVERLAP);
  return CHANCE + Math.tanh(weight * Math.atanh(agreed / compared)) / 2;
}

export function compareHashes(
  sealKeys: Uint8Array,
  probe: ProbeHashes,
  references: readonly Template[],
): Float32Array {
  return withMatchKernel((kernel) => {
    const { tallySectors, bestAlignment } = kernel.exports;
    const probeAt = loadExactly(kernel, probe, PROBE_BYTES);
    const warps = kernel.load(WARPS);
    const sums = kernel.reserve((SECTOR_COUNT + 1) * SECTOR_SUMS_BYTES) + 2 * GREATEST_WARP;
    const totals = kernel.reserve(SECTOR_SUMS_BYTES);
    const best = kernel.reserve(2 * Int32Array.BYTES_PER_ELEMENT);

    return scoreEach(kernel, references, TEMPLATE_BYTES, (template, memory) => {
      const body = template + HEAD.bytes + NONCE_BYTES;
      unseal(sealKeys, memory.subarray(template + HEAD.bytes, template + TEMPLATE_BYTES));
      tallySectors(
        probeAt + 2 * HEAD.bytes,
        SHIFT_BYTES,
        SHIFT_COUNT,
        body,
        BODY.bytes / 2,
        SECTOR_COUNT,
        sums,
      );
      bestAlignment(
        sums,
        SHIFT_COUNT,
        SECTOR_COUNT,
        warps,
        WARPS.length / SECTOR_COUNT,
        totals,
        best,
      );
      const ours = memory.readUInt16LE(probeAt + PROBE_BYTES - REDUNDANCY_BYTES);
      const theirs = memory.readUInt16LE(body + BODY.bytes);
      const redundancy = Math.max(1, Math.sqrt(ours * theirs) / REDUNDANCY_UNIT);
      return score(memory.readInt32LE(best), memory.readInt32LE(best + 4), redundancy);
    });
  });
}

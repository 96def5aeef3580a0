import type { Hasher, ProbeHashes, SearchableScheme, Template, Token } from '../../types.ts';
import { VEIN_DIMENSIONS, type VeinFeatures } from '../../vein/vein-features.ts';
import { COPY_COUNT, expandProjection, hashVectors } from './block-projection.ts';
import type { IndexScheme } from './index-scheme.ts';
import { compare, createScanner } from './scoring.ts';
import {
  BLOCK_BYTES,
  BLOCK_WIDTH,
  DIRECTION_COUNT,
  HASH_COUNT,
  HEAD_BYTES,
  largestOf,
  PART_COUNT,
  PARTS,
  readPart,
  secondOf,
  TEMPLATE_BYTES,
} from './template-layout.ts';

/** Each of the twelve entries fills a twelfth of a part. A sixth is 13 deviations more. */
const MOST_OF_ONE_ENTRY = HASH_COUNT / 6;

function expand(token: Token): Hasher<VeinFeatures> {
  const projection = expandProjection(token);
  let wiped = false;
  const hash = (lists: Float32Array[][]): Uint8Array => {
    // Zeroed directions would hash all fingers alike, and each would match every other.
    if (wiped) throw new Error('The token has been wiped');
    return hashVectors(projection, lists);
  };
  return {
    bytes: projection.basis.byteLength + projection.sources.byteLength,
    protect: ({ references }) => hash([references]) as Template,
    probe: ({ poses }) => hash(poses.map((pose) => [pose])) as ProbeHashes,
    compare,
    wipe() {
      wiped = true;
      projection.basis.fill(0);
      projection.sources.fill(0);
    },
  };
}

function examine(template: Uint8Array): 'sound' | 'malformed' | 'degenerate' {
  if (template.length !== TEMPLATE_BYTES) return 'malformed';
  const counts = new Uint16Array(PART_COUNT * 16);
  for (let block = 0; block < TEMPLATE_BYTES / BLOCK_BYTES; block++) {
    const part = (block % PART_COUNT) * 16;
    for (let at = block * BLOCK_BYTES; at < (block + 1) * BLOCK_BYTES; at++) {
      counts[part + (template[at] & 15)]++;
      counts[part + (template[at] >> 4)]++;
    }
  }
  if (counts.some((count, at) => count > 0 && largestOf(at % 16) === secondOf(at % 16))) {
    return 'malformed';
  }
  return counts.some((count) => count > MOST_OF_ONE_ENTRY) ? 'degenerate' : 'sound';
}

/** The default for finger veins: GRP-DHI in blocks, as `docs/vein-protection.md` describes. */
export const grpDhi: SearchableScheme<VeinFeatures> & IndexScheme = {
  name: 'block-grp-dhi',
  parameters: {
    dimensions: VEIN_DIMENSIONS,
    copyCount: COPY_COUNT,
    hashCount: HASH_COUNT,
    directionCount: DIRECTION_COUNT,
    blockWidth: BLOCK_WIDTH,
    partCount: PART_COUNT,
  },
  templateBytes: TEMPLATE_BYTES,
  headBytes: HEAD_BYTES,
  survivors: (gallerySize) => Math.min(gallerySize, Math.ceil(128 + Math.sqrt(gallerySize) / 2)),
  expand,
  examine,
  entries: (template) =>
    PARTS.map((part) => readPart(template, part)).flatMap((entries) => [
      entries.map(largestOf),
      entries.map(secondOf),
    ]),
  createScanner,
};

/** A template has one part for each of three reference vectors. */
export const PARTS = [0, 1, 2];
export const PART_COUNT = PARTS.length;
/** q. An entry is a nibble: the largest index in its low two bits, the second in its high two. */
export const DIRECTION_COUNT = 4;
/** The dimensions of the extended vector that one block projects, on as many directions. */
export const BLOCK_WIDTH = 128;
export const BLOCK_ENTRIES = BLOCK_WIDTH / DIRECTION_COUNT;
export const BLOCK_BYTES = BLOCK_ENTRIES / 2;
export const BLOCKS_PER_PART = 60;
/** m */
export const HASH_COUNT = BLOCKS_PER_PART * BLOCK_ENTRIES;
/** The parts' blocks take turns, so that any head of a template is a shorter template. */
export const TEMPLATE_BYTES = PART_COUNT * BLOCKS_PER_PART * BLOCK_BYTES;
export const HEAD_BYTES = PART_COUNT * 4 * BLOCK_BYTES;

export const largestOf = (entry: number): number => entry & 3;
export const secondOf = (entry: number): number => entry >> 2;

/** Which block of the template, counted over all parts, holds a part's `entry`th entry. */
export function blockOf(part: number, entry: number): number {
  return Math.floor(entry / BLOCK_ENTRIES) * PART_COUNT + part;
}

/** One part's entries. */
export function readPart(template: Uint8Array, part: number): Uint16Array {
  const entries = new Uint16Array(HASH_COUNT);
  for (let entry = 0; entry < HASH_COUNT; entry += 2) {
    const both = template[blockOf(part, entry) * BLOCK_BYTES + (entry % BLOCK_ENTRIES) / 2];
    entries[entry] = both & 15;
    entries[entry + 1] = both >> 4;
  }
  return entries;
}

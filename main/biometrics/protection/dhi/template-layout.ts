/** A template has one part for each of three reference vectors. */
export const PART_COUNT = 3;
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
export const HEAD_BYTES = PART_COUNT * 8 * BLOCK_BYTES;

export const largestOf = (entry: number): number => entry & 3;
export const secondOf = (entry: number): number => entry >> 2;

/** A template's entries in the order they are stored. */
export function unpackEntries(template: Uint8Array): Uint8Array {
  const entries = new Uint8Array(2 * template.length);
  for (let at = 0; at < template.length; at++) {
    entries[2 * at] = template[at]! & 15;
    entries[2 * at + 1] = template[at]! >> 4;
  }
  return entries;
}

export function partOfEntry(position: number): number {
  return Math.floor(position / BLOCK_ENTRIES) % PART_COUNT;
}

export interface WindowShape {
  /** The number of hash functions (m). */
  hashCount: number;
  /** How many products are searched for the first one (K). */
  windowSize: number;
  /** How many permuted bits make a product (P). */
  productOrder: number;
}

/**
 * The columns of every product of every window, indexed by hash, then position, then factor.
 * Each factor runs through the start of its own permutation of `span` neighbouring columns, and
 * the hashes' spans are spread evenly around the code.
 */
export function drawWindows(
  stream: (length: number) => Buffer,
  { hashCount, windowSize, productOrder }: WindowShape,
  columns: number,
  span = columns,
): Uint16Array {
  const windows = new Uint16Array(hashCount * windowSize * productOrder);
  const random = stream(windows.length * 4);
  // Any order is a fair start for a shuffle, so one deck serves every permutation.
  const deck = Uint16Array.from({ length: span }, (_, offset) => offset);
  for (let hash = 0; hash < hashCount; hash++) {
    const start = Math.floor((hash * columns) / hashCount);
    for (let factor = 0; factor < productOrder; factor++) {
      for (let position = 0; position < windowSize; position++) {
        const at = (hash * windowSize + position) * productOrder + factor;
        const pick = position + (random.readUInt32LE(at * 4) % (span - position));
        const offset = deck[pick]!;
        deck[pick] = deck[position]!;
        deck[position] = offset;
        windows[at] = (start + offset) % columns;
      }
    }
  }
  random.fill(0);
  return windows;
}

/** Modulo thresholding: the symbol for each position, counted from 1, among K - τ symbols. */
export function symbolsByPosition(windowSize: number, symbolCount: number): number[] {
  return Array.from({ length: windowSize }, (_, index) => (index + 1) % symbolCount);
}

/** The next bytes of a token's stream. */
export type TokenStream = (length: number) => Buffer;

/** A permutation of 0 to `length` − 1 by Fisher–Yates, for lengths up to 65,536. */
export function drawPermutation(next: TokenStream, length: number): Uint16Array {
  const draws = next(4 * length);
  const words = new DataView(draws.buffer, draws.byteOffset, draws.length);
  const order = new Uint16Array(length);
  for (let place = 0; place < length; place++) {
    // The product is exact in a double, and no choice is favoured by more than 1 in 65,536.
    const other = Math.floor((words.getUint32(4 * place, true) * (place + 1)) / 2 ** 32);
    order[place] = order[other]!;
    order[other] = place;
  }
  draws.fill(0);
  return order;
}

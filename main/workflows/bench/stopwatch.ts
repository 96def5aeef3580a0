/** Runs `work` on each item in turn, and gives the milliseconds that each took. */
export async function timeEach<Item>(
  items: readonly Item[],
  work: (item: Item) => unknown,
): Promise<number[]> {
  const times: number[] = [];
  for (const item of items) {
    const start = performance.now();
    await work(item);
    times.push(performance.now() - start);
  }
  return times;
}

export const range = (length: number): number[] => Array.from({ length }, (_, at) => at);

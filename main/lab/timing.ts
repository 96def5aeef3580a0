import { median } from 'simple-statistics';

export interface Timed<Value> {
  value: Value;
  /** For each item of the work. */
  milliseconds: number;
}

export async function timed<Value>(
  items: number,
  work: () => Value | Promise<Value>,
): Promise<Timed<Value>> {
  const start = performance.now();
  const value = await work();
  return { value, milliseconds: (performance.now() - start) / items };
}

/** Joins the parts of a job. The median leaves out warming up, and other work on the machine. */
export function gather<Item>(parts: readonly Timed<Item[]>[]): Timed<Item[]> {
  return {
    value: parts.flatMap(({ value }) => value),
    milliseconds: median(parts.map(({ milliseconds }) => milliseconds)),
  };
}

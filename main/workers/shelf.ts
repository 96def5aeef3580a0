import type { ProbeHashes, Scanner, SearchableScheme } from '../biometrics/types.ts';

export interface Ranked {
  id: number;
  rank: number;
}

const VACANT = -1;

/** One thread's share of the template heads made under one token. */
export class Shelf {
  readonly #scanner: Scanner;
  readonly #headBytes: number;
  readonly #idBySlot: number[] = [];
  readonly #vacantSlots: number[] = [];

  constructor(scheme: SearchableScheme<unknown>) {
    this.#scanner = scheme.createScanner();
    this.#headBytes = scheme.headBytes;
  }

  get size(): number {
    return this.#idBySlot.length - this.#vacantSlots.length;
  }

  add(ids: readonly number[], heads: Uint8Array): void {
    const refilled = this.#vacantSlots.splice(0, ids.length);
    refilled.forEach((slot, at) => {
      this.#scanner.write(slot, heads.subarray(at * this.#headBytes, (at + 1) * this.#headBytes));
      this.#idBySlot[slot] = ids[at];
    });
    if (refilled.length === ids.length) return;
    this.#scanner.write(this.#idBySlot.length, heads.subarray(refilled.length * this.#headBytes));
    this.#idBySlot.push(...ids.slice(refilled.length));
  }

  /** A walk over the slots takes milliseconds, where an index would double the gallery's upkeep. */
  remove(ids: ReadonlySet<number>): void {
    this.#idBySlot.forEach((id, slot) => {
      if (!ids.has(id)) return;
      this.#scanner.erase(slot);
      this.#idBySlot[slot] = VACANT;
      this.#vacantSlots.push(slot);
    });
  }

  /** The `count` best of the first pass, in no order. */
  best(probe: ProbeHashes, count: number): Ranked[] {
    const ids = this.#idBySlot;
    const ranks = this.#scanner.scan(probe, ids.length);
    const tally = new Uint32Array(2 ** 16);
    for (let slot = 0; slot < ids.length; slot++) if (ids[slot] !== VACANT) tally[ranks[slot]]++;

    let cutoff = tally.length - 1;
    let placesAtCutoff = count;
    while (cutoff > 0 && tally[cutoff] < placesAtCutoff) placesAtCutoff -= tally[cutoff--];

    const best: Ranked[] = [];
    for (let slot = 0; slot < ids.length; slot++) {
      const rank = ranks[slot];
      if (rank < cutoff || ids[slot] === VACANT) continue;
      if (rank > cutoff || placesAtCutoff-- > 0) best.push({ id: ids[slot], rank });
    }
    return best;
  }
}

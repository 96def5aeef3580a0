// A set of person numbers, a bit for each: small enough to keep one for every bundle in transit.
import type { SentBundle } from '../../store/peers.ts';
import type { Person } from '../../store/people.ts';

export type Member = Pick<Person, 'number' | 'card'>;

function personSet(numbers: readonly number[]): Uint8Array {
  const bits = Buffer.alloc((numbers.reduce((a, b) => Math.max(a, b), 0) >> 3) + 1);
  for (const number of numbers) bits[number >> 3] |= 1 << (number & 7);
  return bits;
}

export function hasPerson(bits: Uint8Array | null, number: number): boolean {
  return ((bits?.[number >> 3] ?? 0) & (1 << (number & 7))) !== 0;
}

export function setsOf(members: readonly Member[]): Pick<SentBundle, 'people' | 'cardless'> {
  const setOf = (some: readonly Member[]): Uint8Array =>
    personSet(some.map(({ number }) => number));
  return { people: setOf(members), cardless: setOf(members.filter(({ card }) => card === 'none')) };
}

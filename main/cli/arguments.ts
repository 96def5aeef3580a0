import { InvalidArgumentError } from 'commander';
import { type Site, SITES } from '../../shared/sites.ts';
import { foldId } from '../../shared/text.ts';

const squeezed = (text: string): string => foldId(text).replace(/[\s_-]/g, '');

/** Parses one of a list of names, whatever its letter case and separators. */
export function oneOf<Name extends string>(names: readonly Name[]): (typed: string) => Name {
  return (typed) => {
    const name = names.find((known) => squeezed(known) === squeezed(typed));
    if (!name) throw new InvalidArgumentError(`Use one of: ${names.join(', ')}.`);
    return name;
  };
}

export const site = oneOf<Site>(SITES);

/** Reads `100000`, `100,000` and `100_000` alike. */
export function wholeNumber(typed: string): number {
  if (!/^(\d+|\d{1,3}([,_ ]\d{3})+)$/.test(typed))
    throw new InvalidArgumentError('Use a whole number.');
  return Number(typed.replace(/\D/g, ''));
}

/** For an option that may be given several times. */
export function repeated<Value>(
  parse: (typed: string) => Value,
): (typed: string, earlier?: Value[]) => Value[] {
  return (typed, earlier = []) => [...earlier, parse(typed)];
}

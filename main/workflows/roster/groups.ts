import { foldId } from '../../../shared/text.ts';

/** A typed list of groups. Null is all of them. */
export function readGroups(typed: string): string[] | null {
  if (foldId(typed) === 'all') return null;
  if (foldId(typed) === 'none') return [];
  return typed
    .split(/[,;|\n،؛]/)
    .map((group) => group.trim())
    .filter(Boolean);
}

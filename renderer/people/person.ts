import type { PersonSummary } from '../../shared/people.ts';
import type { Site } from '../../shared/sites.ts';

export const capturedSites = (person: PersonSummary | null): Site[] =>
  person?.sites.filter(({ exception }) => exception === null).map(({ site }) => site) ?? [];

/** A name is optional, and the ID stands in for it. */
export const nameOf = ({ name, id }: Pick<PersonSummary, 'name' | 'id'>): string => name || id;

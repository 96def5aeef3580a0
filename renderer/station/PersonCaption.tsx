import type { ReactNode } from 'react';
import type { PersonSummary } from '../../shared/people.ts';
import { useText } from '../hooks/text.ts';
import { nameOf } from '../people/person.ts';

interface Props {
  person: Pick<PersonSummary, 'id' | 'name' | 'sites'>;
}

/** For the attendant. An exception's reason may be medical, so the public screen leaves it out. */
export function PersonCaption({ person }: Props): ReactNode {
  const t = useText();
  const excepted = person.sites.filter(({ exception }) => exception !== null);
  return (
    <>
      <p>
        <strong>
          <bdi>{nameOf(person)}</bdi>
        </strong>
      </p>
      <small>
        <bdi>{person.name && person.id}</bdi>
      </small>
      {excepted.length > 0 && (
        <small>{t('gate.exception', { sites: t.sites(excepted.map(({ site }) => site)) })}</small>
      )}
    </>
  );
}

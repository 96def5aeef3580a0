import type { Erasure } from '../../shared/contract/people.ts';
import type { Candidate, PersonPage, PersonSummary } from '../../shared/people.ts';
import type { Cli } from './cli.ts';
import { columns } from './output.ts';

export function describeCandidates({ t }: Cli, candidates: readonly Candidate[]): string {
  return columns(
    candidates.map(({ person, name, site, score, threshold }) => [
      person,
      name,
      t(`site.${site}`),
      t('cli.score', { score, threshold }),
    ]),
  );
}

export function describePeople({ t }: Cli, people: readonly PersonSummary[]): string {
  return columns(
    people.map(({ id, name, status, sites }) => [
      id,
      name,
      t(`status.${status}`),
      sites.map(({ site, exception }) => (exception ? `(${site})` : site)).join(' '),
    ]),
  );
}

export function describePerson({ t }: Cli, page: PersonPage): string {
  const { id, name, status, validFrom, validUntil, groups, card } = page;
  const facts = [
    [t('cli.field.person'), `${id} ${name}`],
    [t('cli.field.status'), t(`status.${status}`)],
    [t('cli.field.valid'), `${validFrom ?? '…'} – ${validUntil ?? '…'}`],
    [t('cli.field.groups'), groups ? groups.join(', ') || 'none' : 'all'],
    [t('card.label'), t(`card-state.${card}`)],
    [t('cli.field.failures'), String(page.failures)],
    ...page.sites.map(({ site, exception, at }) => [
      t(`site.${site}`),
      exception ? t('cli.exception', { reason: exception }) : t('cli.time', { at }),
    ]),
  ];
  const history = page.history.map(({ at, action, operator, reason }) => [
    t('cli.time', { at }),
    t(`action.${action}`),
    operator,
    reason ?? '',
  ]);
  return `${columns(facts)}\n\n${columns(history)}`;
}

export function describeErasure({ t }: Cli, { erased, backups }: Erasure): string {
  const rows = backups.map(({ file, at }) => [t('cli.time', { at }), file]);
  const warning = rows.length > 0 ? [t('cli.still-in-backups'), columns(rows)] : [];
  return [t('cli.erased', { count: erased }), ...warning].join('\n');
}

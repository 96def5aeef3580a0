import { VeilmarkError } from '../../../shared/errors.ts';
import type {
  HistoryEntry,
  PersonPage,
  PersonStatus,
  PersonSummary,
} from '../../../shared/people.ts';
import { detailsOf } from '../../store/audit-log.ts';
import type { Person } from '../../store/people.ts';
import type { Registry } from '../../store/registry.ts';
import { FAILURES_BEFORE_BLOCKING } from '../recognition/standing.ts';
import { digestOfCard } from '../recognition/tokens.ts';

export function findPerson({ people }: Registry, idOrCard: string): Person | undefined {
  return people.byId(idOrCard) ?? people.byCardDigest(digestOfCard(idOrCard));
}

export function requirePerson(registry: Registry, idOrCard: string): Person {
  const person = findPerson(registry, idOrCard);
  // What was typed may be a card, so it is not repeated.
  if (!person) throw new VeilmarkError('person-unknown');
  return person;
}

export const statusOf = ({ suspended, status }: Person): PersonStatus =>
  suspended ? 'suspended' : status;

export const isSentTo = ({ groups }: Pick<Person, 'groups'>, group: string): boolean =>
  groups?.includes(group) ?? true;

export function summaryOf(registry: Registry, person: Person): PersonSummary {
  const { id, name, validFrom, validUntil, groups, card, failures } = person;
  const sites = registry.people.sitesOf(person);
  return {
    id,
    name,
    status: statusOf(person),
    sites,
    validFrom,
    validUntil,
    groups,
    card,
    blocked: failures >= FAILURES_BEFORE_BLOCKING,
  };
}

function historyOf(registry: Registry, person: Person): HistoryEntry[] {
  const names = new Map(registry.operators.list().map(({ id, name }) => [id, name]));
  return registry.log
    .about(person.uuid)
    .reverse()
    .map((entry) => {
      const { reason = null, sites = [] } = detailsOf(entry);
      const { number, at, action, operator } = entry;
      return { number, at, action, operator: names.get(operator) ?? operator, reason, sites };
    });
}

export function pageOf(registry: Registry, person: Person): PersonPage {
  const { keys, templates, people } = registry;
  const summary = summaryOf(registry, person);
  const captured = summary.sites.some(({ exception }) => exception === null);
  const uncovered = (group: string): boolean =>
    // Only the main desk stores the groups' templates.
    registry.ring.body.kind === 'desk' &&
    captured &&
    isSentTo(person, group) &&
    templates.of(keys.activeIn(group)!, person.number).length === 0;
  return {
    ...summary,
    issue: person.issue,
    failures: person.failures,
    consents: people.consentsOf(person),
    uncoveredGroups: keys.groups().filter(uncovered),
    history: historyOf(registry, person),
  };
}

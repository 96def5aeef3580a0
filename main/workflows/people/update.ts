import type { RequestOf } from '../../../shared/contract/index.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import type { PersonSummary } from '../../../shared/people.ts';
import { foldId } from '../../../shared/text.ts';
import type { Person } from '../../store/people.ts';
import type { Workspace } from '../workspace.ts';
import { requirePerson, summaryOf } from './summary.ts';

/** The groups as the registry spells them, in its order. */
export function knownGroups(existing: readonly string[], typed: readonly string[]): string[] {
  const unknown = typed.find((group) => !existing.some((known) => foldId(known) === foldId(group)));
  if (unknown !== undefined) throw new VeilmarkError('group-unknown', { group: unknown });
  return existing.filter((known) => typed.some((group) => foldId(known) === foldId(group)));
}

export function requireOrderedDates({
  validFrom,
  validUntil,
}: Pick<Person, 'validFrom' | 'validUntil'>): void {
  if (validFrom && validUntil && validFrom > validUntil) throw new VeilmarkError('dates-reversed');
}

export function updatePerson(
  workspace: Workspace,
  { person: given, ...changes }: RequestOf<'people.update'>,
): Promise<PersonSummary> {
  const { registry } = workspace;
  const before = requirePerson(registry, given);
  const {
    id = before.id,
    name = before.name,
    validFrom = before.validFrom,
    validUntil = before.validUntil,
    groups = before.groups,
  } = changes;
  const after = {
    id,
    name,
    validFrom,
    validUntil,
    groups: groups && knownGroups(registry.keys.groups(), groups),
  };
  requireOrderedDates(after);
  if ((registry.people.byId(id) ?? before).uuid !== before.uuid)
    throw new VeilmarkError('id-taken', { id });

  return registry.transact(() => {
    workspace.record('details-changed', before, after);
    return summaryOf(registry, registry.people.put({ ...before, ...after }));
  });
}

export function setSuspended(
  workspace: Workspace,
  { person: given, reason }: RequestOf<'people.suspend'>,
  suspended: boolean,
): Promise<void> {
  const person = requirePerson(workspace.registry, given);
  return workspace.registry.transact(() => {
    workspace.registry.people.put({ ...person, suspended });
    workspace.record(suspended ? 'suspended' : 'resumed', person, { reason });
  });
}

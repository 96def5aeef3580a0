import type { keyCalls } from '../../../shared/contract/keys.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Handlers } from '../handlers.ts';
import { requirePerson } from '../people/summary.ts';
import { cancelCard, issueCard } from './cards.ts';
import { addGroup, planRekeying, revokeGroup } from './groups.ts';
import { revokeEverything, revokePerson } from './revoke.ts';

export const keyHandlers: Handlers<typeof keyCalls> = {
  'keys.list': ({ registry: { keys, templates, people } }) => ({
    enrolled: people.countCaptured(),
    keys: keys.live().map((key) => {
      const { id, pool, group, createdAt } = key;
      return {
        id,
        pool,
        group,
        createdAt,
        state: group ? 'active' : 'spare',
        covered: templates.peopleCovered(key),
      };
    }),
  }),

  'keys.addSpare'(workspace) {
    const { keys } = workspace.registry;
    if (keys.spares('stations').length >= LIMITS.spares)
      throw new VeilmarkError('too-many-spares', { limit: LIMITS.spares });
    return workspace.registry.transact(() =>
      workspace.record('spare-added', null, { newSpare: keys.add('stations', workspace.now()).id }),
    );
  },

  'groups.list': ({ registry }) => ({ groups: registry.keys.groups() }),
  'groups.add': addGroup,

  'revoke.person'(workspace, { person: id, reason }) {
    const person = requirePerson(workspace.registry, id);
    return workspace.registry.transact(() => ({
      revoked: revokePerson(workspace, person, reason),
    }));
  },

  'revoke.previewGroup'({ registry }, { group }) {
    const { affected, lockedOut } = planRekeying(registry, group);
    return { affected, lockedOut };
  },

  'revoke.group': revokeGroup,
  'revoke.everything': revokeEverything,

  'cards.issue': issueCard,

  'cards.cancel'(workspace, { person: id, reason }) {
    const person = requirePerson(workspace.registry, id);
    if (person.card !== 'issued') throw new VeilmarkError('no-card', { id: person.id });
    return workspace.registry.transact(() => ({ revoked: cancelCard(workspace, person, reason) }));
  },
};

import type { peopleCalls } from '../../../shared/contract/people.ts';
import type { Handlers } from '../handlers.ts';
import { erase, pastRetention } from './erase.ts';
import { findPerson, pageOf, requirePerson, summaryOf } from './summary.ts';
import { setSuspended, updatePerson } from './update.ts';

export const peopleHandlers: Handlers<typeof peopleCalls> = {
  'people.list'({ registry }, { search, status, offset, limit }) {
    const { people, total } = registry.people.search(search, status, offset, limit);
    return { people: people.map((person) => summaryOf(registry, person)), total };
  },

  'people.find'({ registry }, request) {
    const person = findPerson(registry, request.person);
    return person ? summaryOf(registry, person) : null;
  },

  'people.page': ({ registry }, { person }) => pageOf(registry, requirePerson(registry, person)),

  'people.counts'(workspace) {
    const { people } = workspace.registry;
    return {
      people: people.count(),
      enrolled: people.count('enrolled'),
      pastRetention: pastRetention(workspace).length,
    };
  },

  'people.update': updatePerson,
  'people.suspend': (workspace, request) => setSuspended(workspace, request, true),
  'people.resume': (workspace, request) => setSuspended(workspace, request, false),

  'people.unblock'(workspace, { person: id, reason }) {
    const person = requirePerson(workspace.registry, id);
    return workspace.registry.transact(() => {
      workspace.registry.people.setFailures(person, 0, 0);
      workspace.record('unblocked', person, { reason });
    });
  },

  'people.erase': (workspace, { person }, task) =>
    erase(workspace, [requirePerson(workspace.registry, person).number], 'request', task),
  'consent.withdraw': (workspace, { person }, task) =>
    erase(workspace, [requirePerson(workspace.registry, person).number], 'consent-withdrawn', task),
  'people.erasePastRetention': (workspace, _request, task) =>
    erase(workspace, pastRetention(workspace), 'retention', task),

  // Loaded on use, so that a verification does not pay for spreadsheet libraries.
  'people.previewImport': async (workspace, request, task) =>
    (await import('../roster/import.ts')).previewRoster(workspace, request, task),
  'people.import': async (workspace, request, task) =>
    (await import('../roster/import.ts')).importRoster(workspace, request, task),
  'people.export': async (workspace, { file }, task) =>
    (await import('./export.ts')).exportPeople(workspace, file, task),
  'people.exportOne': async (workspace, { person, file }) =>
    (await import('./export.ts')).exportPerson(
      workspace,
      requirePerson(workspace.registry, person),
      file,
    ),
};

import type { recognitionCalls } from '../../../shared/contract/recognition.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import { administratorPresent } from '../accounts/passphrases.ts';
import type { Handlers } from '../handlers.ts';
import { requirePerson } from '../people/summary.ts';
import { isRetake } from './captures.ts';
import { enroll } from './enroll.ts';
import { checkSamples } from './samples.ts';
import { admitClaim, decideManually, identify, verify } from './verify.ts';

export const recognitionHandlers: Handlers<typeof recognitionCalls> = {
  'capture.fromFile'({ kind, policy, captures }, { site, bytes }) {
    if (kind === 'station' && !policy.stationImageFiles) throw new VeilmarkError('image-files-off');
    return captures.take({ encoded: bytes }, site, 'file');
  },

  async 'capture.check'(workspace, { captures }) {
    const checked = await checkSamples(workspace, captures);
    return isRetake(checked) ? checked : null;
  },

  'capture.discard': ({ captures }, request) => captures.discard(request.captures),

  'enroll.submit': enroll,

  async 'enroll.stopDuplicate'(workspace, { candidate, reason, approver }) {
    const person = requirePerson(workspace.registry, candidate);
    const administrator = await administratorPresent(workspace, approver);
    if (!administrator) throw new VeilmarkError('administrator-needed');
    await workspace.registry.transact(() =>
      workspace.record('duplicate-stopped', person, { reason, approver: administrator.id }),
    );
  },

  // Of someone who is not on the roster, not even the ID is kept.
  'consent.refuse': (workspace, { person }) =>
    workspace.registry.transact(() => {
      const { people, settings } = workspace.registry;
      workspace.record('consent-refused', people.byId(person) ?? null, {
        wordingVersion: settings.wording.version,
      });
    }),

  'verify.check': async (workspace, request) => void (await admitClaim(workspace, request)),
  'verify.person': verify,
  'verify.identify': identify,
  'verify.manual': (workspace, request) => decideManually(workspace, request),
};

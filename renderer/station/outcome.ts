import { type Fault, toFault } from '../../shared/errors.ts';
import type { Action } from '../hooks/calls.ts';
import type { Translator } from '../hooks/text.ts';
import type { Decision } from '../verify/ManualDecision.tsx';
import type { LOOKS } from '../verify/VerdictPanel.tsx';
import { obstacleFor, type Verification } from '../verify/verification.ts';

interface Attempt {
  verification: Verification;
  find: Action<'people.find'>;
  decision: Decision | undefined;
  attended: boolean;
}

interface Outcome {
  look: keyof typeof LOOKS;
  word: string;
  detail: string;
  tune: 'good' | 'bad';
}

/** How an attempt at a station ended, in words for its screen. Null while it goes on. */
export function outcomeOf(
  { verification, find, decision, attended }: Attempt,
  t: Translator,
): Outcome | null {
  const ending = (look: Outcome['look'], detail: string, good = false): Outcome => ({
    look,
    word: t(`verdict.${look}`),
    detail,
    tune: good ? 'good' : 'bad',
  });
  // With no attendant, a message about someone's record would be read only by bystanders.
  const worded = (fault: Fault): string =>
    attended || !('id' in fault.values) ? t.fault(fault) : t('gate.call-supervisor');

  if (decision) return ending('manual', t(`gate.${decision}`), decision === 'accepted');

  const result = verification.verdict ?? verification.identification;
  if (result)
    return ending(result.outcome, t(`gate.${result.outcome}`), result.outcome === 'match');

  const error = verification.error ?? find.error;
  if (error) {
    const fault = toFault(error);
    if (typeof fault.values.seconds !== 'number') return ending('refused', worded(fault));
    return ending('wait', 'id' in fault.values ? t('verify.wait', fault.values) : t.fault(fault));
  }

  if (find.data === null) return ending('refused', t('gate.unknown'));
  const obstacle = find.data && obstacleFor(find.data);
  if (!obstacle) return null;
  const explained = attended && obstacle !== 'blocked' && obstacle !== 'no-site';
  return ending('refused', t(explained ? `obstacle.${obstacle}` : 'gate.call-supervisor'));
}

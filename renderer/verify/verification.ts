import { useEffect, useState } from 'react';
import type { Identification, Retake, Verdict } from '../../shared/contract/recognition.ts';
import { toFault } from '../../shared/errors.ts';
import type { CodeOf } from '../../shared/messages/index.ts';
import type { PersonSummary } from '../../shared/people.ts';
import type { Policy } from '../../shared/policy.ts';
import { idsOf } from '../capture/held-captures.ts';
import { type Probes, useProbes } from '../capture/probes.ts';
import { useAction } from '../hooks/calls.ts';
import { capturedSites } from '../people/person.ts';

interface Claim {
  /** The ID or card, as it was presented. */
  text: string;
  person: PersonSummary;
}

export interface Verification {
  probes: Probes;
  needed: number;
  verdict: Verdict | undefined;
  identification: Identification | undefined;
  error: Error | null;
  reset: () => void;
}

/** Why there is no point in capturing, if the record already says so. */
export function obstacleFor(person: PersonSummary): CodeOf<'obstacle'> | null {
  if (person.status !== 'enrolled') return person.status;
  if (person.blocked) return 'blocked';
  return capturedSites(person).length === 0 ? 'no-site' : null;
}

/** Compares as soon as there are enough captures: with the person claimed, or else with everyone. */
export function useVerification(policy: Policy, claim?: Claim): Verification {
  // One capture finds a person. Only then is it known how many sites the policy asks of them.
  const [asked, setAsked] = useState(1);
  const needed = claim ? Math.min(policy.verifySites, capturedSites(claim.person).length) : asked;

  function onSuccess(result: Verdict | Identification | Retake): void {
    if (result.outcome === 'retake') probes.retake(result);
  }
  const verify = useAction('verify.person', { onSuccess });
  const identify = useAction('verify.identify', { onSuccess });

  function askForMore(error: unknown): void {
    const { code, values } = toFault(error);
    if (code !== 'more-sites-needed') return;
    setAsked(Number(values.count));
    identify.reset();
  }

  const probes = useProbes(needed, (taken) => {
    const captures = idsOf(taken);
    if (claim) verify.mutate({ person: claim.text, captures });
    else identify.mutate({ captures }, { onError: askForMore });
  });

  const [tries, setTries] = useState(0);
  const { mutate: check, reset: forget, error: refusal } = useAction('verify.check');
  const checked = claim && !obstacleFor(claim.person) ? claim.text : undefined;
  useEffect(() => {
    if (checked !== undefined) check({ person: checked });
    return forget;
  }, [checked, tries, check, forget]);

  const error = refusal ?? verify.error ?? identify.error;
  return {
    probes,
    needed,
    verdict: verify.data?.outcome === 'retake' ? undefined : verify.data,
    identification: identify.data?.outcome === 'retake' ? undefined : identify.data,
    error: error && toFault(error).code === 'more-sites-needed' && !claim ? null : error,
    reset() {
      setAsked(1);
      setTries(tries + 1);
      forget();
      verify.reset();
      identify.reset();
      probes.clear();
    },
  };
}

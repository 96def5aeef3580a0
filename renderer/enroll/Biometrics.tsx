import { type ReactNode, useState } from 'react';
import type { InputOf } from '../../shared/contract/index.ts';
import type { Candidate } from '../../shared/people.ts';
import type { Policy } from '../../shared/policy.ts';
import { type Site, SITES } from '../../shared/sites.ts';
import { idsOf } from '../capture/held-captures.ts';
import { useProbes } from '../capture/probes.ts';
import { useAction } from '../hooks/calls.ts';
import { useSession } from '../hooks/session.ts';
import { capturedSites } from '../people/person.ts';
import { CaptureStep } from './CaptureStep.tsx';
import { DoneStep } from './DoneStep.tsx';
import { type Applicant, type ConsentGiven, requiredSites } from './draft.ts';
import { DuplicateStep } from './DuplicateStep.tsx';
import { ProofStep } from './ProofStep.tsx';
import { ReviewStep } from './ReviewStep.tsx';
import { useSamples } from './samples.ts';
import { Steps } from './Steps.tsx';

interface Props {
  applicant: Applicant;
  consent: ConsentGiven;
  policy: Policy;
  onNext: () => void;
}

export type Approvals = Pick<InputOf<'enroll.submit'>, 'approver' | 'card' | 'allowDuplicate'>;

/** The steps after consent. Nothing is stored until the review is submitted. */
export function Biometrics({ applicant, consent, policy, onNext }: Props): ReactNode {
  const { operator } = useSession();
  const required = requiredSites(applicant, policy);
  const provable = capturedSites(applicant.known);
  const [sites, setSites] = useState(required.length > 0 ? required : policy.enrollSites);
  const [place, setPlace] = useState<'proof' | Site | 'review'>(
    provable.length > 0 ? 'proof' : sites[0],
  );
  const samples = useSamples();
  const afterProof = (): void => setPlace(samples.all.length > 0 ? 'review' : sites[0]);
  const proof = useProbes(1, afterProof);
  const [duplicates, setDuplicates] = useState<Candidate[]>();

  const enroll = useAction('enroll.submit', {
    onSuccess(result) {
      setDuplicates(result.outcome === 'duplicate' ? result.candidates : undefined);
      if (result.outcome !== 'retake') return;
      const ofProof = result.capture === proof.taken[0]?.id;
      (ofProof ? proof : samples).retake(result);
      setPlace(ofProof ? 'proof' : result.site);
    },
  });

  function submit(approvals: Approvals): void {
    const exceptions = SITES.flatMap((site) => {
      const reason = samples.exceptions[site];
      return reason ? [{ site, reason }] : [];
    });
    enroll.mutate({
      person: applicant.id,
      name: applicant.name || undefined,
      consent,
      captures: idsOf(samples.all),
      exceptions,
      complete: true,
      proof: proof.taken[0]?.id,
      ...approvals,
    });
  }

  function goTo(next: typeof place): void {
    enroll.reset();
    if (next === 'proof') proof.clear();
    else if (next !== 'review' && !sites.includes(next)) setSites([...sites, next]);
    setPlace(next);
  }

  if (enroll.data?.outcome === 'enrolled') {
    return (
      <>
        <Steps current="done" />
        <DoneStep person={enroll.data.person} onNext={onNext} />
      </>
    );
  }

  function step(): ReactNode {
    if (duplicates) {
      return (
        <DuplicateStep
          candidates={duplicates}
          enroll={enroll}
          onAllow={(approvals) => submit({ card: enroll.variables?.card, ...approvals })}
          onStopped={onNext}
        />
      );
    }
    if (place === 'proof')
      return <ProofStep person={applicant.id} sites={provable} proof={proof} onSkip={afterProof} />;
    if (place !== 'review') {
      return (
        <CaptureStep
          site={place}
          person={applicant.id}
          perSite={policy.samplesPerSite}
          {...{ sites, samples }}
          onGoTo={goTo}
        />
      );
    }
    const unproven = provable.length > 0 && proof.taken.length === 0;
    return (
      <ReviewStep
        {...{ applicant, consent, sites, required, samples, enroll }}
        proof={proof.taken[0]}
        needsApprover={unproven && operator.role !== 'administrator'}
        onGoTo={goTo}
        onSubmit={submit}
      />
    );
  }

  return (
    <>
      <Steps current={place === 'review' ? 'review' : 'capture'} />
      {step()}
    </>
  );
}

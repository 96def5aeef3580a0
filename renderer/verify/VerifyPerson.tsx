import { Button, Group, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import type { PersonSummary } from '../../shared/people.ts';
import type { Policy } from '../../shared/policy.ts';
import { ProbeCapture } from '../capture/ProbeCapture.tsx';
import { RetakeAdvice } from '../capture/RetakeAdvice.tsx';
import { Section } from '../components/Page.tsx';
import { ScoreBar } from '../components/ScoreBar.tsx';
import { useCan } from '../hooks/session.ts';
import { useText } from '../hooks/text.ts';
import { isTyping } from '../hooks/typing.ts';
import { capturedSites, nameOf } from '../people/person.ts';
import { PersonLine } from '../people/PersonLine.tsx';
import { SiteList } from '../people/SiteList.tsx';
import { ComparedImages, Comparison } from './Comparison.tsx';
import { type Decision, ManualDecision } from './ManualDecision.tsx';
import { Refusal } from './Refusal.tsx';
import { VerdictPanel } from './VerdictPanel.tsx';
import { obstacleFor, useVerification } from './verification.ts';

interface Props {
  person: PersonSummary;
  claim: string;
  policy: Policy;
  onNext: () => void;
}

export function VerifyPerson({ person, claim, policy, onNext }: Props): ReactNode {
  const t = useText();
  const can = useCan();
  const [deciding, manual] = useDisclosure();
  const [decision, setDecision] = useState<Decision>();
  const sites = capturedSites(person);
  const { probes, needed, verdict, error, reset } = useVerification(policy, {
    text: claim,
    person,
  });

  const name = nameOf(person);
  const obstacle = obstacleFor(person);
  const over = !!(verdict ?? error ?? decision ?? obstacle);
  const failed = verdict?.outcome === 'no-match' || error !== null;

  /** The next person's ID may be typed or scanned straight away: its first key opens the field. */
  function startNextOnTyping(event: KeyboardEvent): void {
    if (over && isTyping(event)) flushSync(onNext);
  }

  function outcome(): ReactNode {
    if (decision)
      return <VerdictPanel verdict="manual">{t(`manual-result.${decision}`)}</VerdictPanel>;
    if (verdict) {
      return (
        <>
          <VerdictPanel verdict={verdict.outcome}>
            {t(`verify.${verdict.outcome}`, { name })}
          </VerdictPanel>
          <ScoreBar {...verdict} />
          {verdict.refilled > 0 && <Text size="sm">{t('verify.refilled')}</Text>}
        </>
      );
    }
    if (error) return <Refusal error={error} onWaited={reset} />;
    if (obstacle) return <VerdictPanel verdict="refused">{t(`obstacle.${obstacle}`)}</VerdictPanel>;
    if (probes.rejection) return <RetakeAdvice {...probes.rejection} />;
    return <VerdictPanel verdict="ready">{t('verify.ready', { name })}</VerdictPanel>;
  }

  const capture =
    over || probes.taken.length === needed ? (
      probes.taken.length > 0 && <ComparedImages captures={probes.taken} />
    ) : (
      <ProbeCapture
        sites={sites}
        needed={needed}
        taken={probes.taken}
        person={person.id}
        onCapture={probes.onCapture}
      />
    );
  const retry = failed && !obstacle && !decision;
  return (
    <Section>
      <PersonLine person={person} />
      <Comparison capture={capture}>
        {outcome()}
        {sites.length < person.sites.length && <SiteList sites={person.sites} />}
        {/* Drawn anew at the verdict, so that Enter takes the likeliest next step. */}
        <Group key={String(over)} gap="xs" mt="auto" onKeyDown={startNextOnTyping}>
          {retry && (
            <Button autoFocus onClick={reset}>
              {t('verify.again')}
            </Button>
          )}
          <Button
            autoFocus={over && !retry}
            variant={over && !retry ? 'filled' : 'default'}
            onClick={onNext}
          >
            {t('verify.next')}
          </Button>
          {can('verify.manual') && verdict?.outcome !== 'match' && !decision && (
            <Button variant="default" onClick={manual.open}>
              {t('verdict.manual')}
            </Button>
          )}
        </Group>
      </Comparison>
      {deciding && (
        <ManualDecision person={person} onDecided={setDecision} onClose={manual.close} />
      )}
    </Section>
  );
}

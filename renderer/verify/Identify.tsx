import { Button, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Policy } from '../../shared/policy.ts';
import { SITES } from '../../shared/sites.ts';
import { ProbeCapture } from '../capture/ProbeCapture.tsx';
import { RetakeAdvice } from '../capture/RetakeAdvice.tsx';
import { Section } from '../components/Page.tsx';
import { useText } from '../hooks/text.ts';
import { Candidates } from '../people/Candidates.tsx';
import { ComparedImages, Comparison } from './Comparison.tsx';
import { Refusal } from './Refusal.tsx';
import { VerdictPanel } from './VerdictPanel.tsx';
import { useVerification } from './verification.ts';

export function Identify({ policy }: { policy: Policy }): ReactNode {
  const t = useText();
  const [lastSite, setLastSite] = useState(policy.enrollSites[0]);
  const { probes, needed, identification: result, error, reset } = useVerification(policy);
  const { taken } = probes;

  function next(): void {
    setLastSite(taken[0]?.site ?? lastSite);
    reset();
  }

  function outcome(): ReactNode {
    if (error) return <Refusal error={error} onWaited={next} />;
    if (probes.rejection) return <RetakeAdvice {...probes.rejection} />;
    if (!result)
      return (
        <VerdictPanel verdict="ready">
          {t(needed > 1 ? 'identify.more' : 'identify.ready')}
        </VerdictPanel>
      );
    return (
      <>
        <VerdictPanel verdict={result.outcome}>{t(`identify.${result.outcome}`)}</VerdictPanel>
        <Candidates candidates={result.candidates} />
      </>
    );
  }

  const sites = [...new Set([lastSite, ...policy.enrollSites, ...SITES])];
  const capture =
    taken.length < needed ? (
      <ProbeCapture {...{ sites, needed, taken }} onCapture={probes.onCapture} />
    ) : (
      <ComparedImages captures={taken} />
    );
  return (
    <Section>
      <Comparison capture={capture}>
        {outcome()}
        {(result ?? error ?? needed > 1) && (
          <Group mt="auto">
            <Button key={needed - taken.length} autoFocus={taken.length === needed} onClick={next}>
              {t('verify.next')}
            </Button>
          </Group>
        )}
      </Comparison>
    </Section>
  );
}

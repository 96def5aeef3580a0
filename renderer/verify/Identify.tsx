import { Button, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Policy } from '../../shared/policy.ts';
import { SITES } from '../../shared/sites.ts';
import { idsOf } from '../capture/held-captures.ts';
import { ProbeCapture } from '../capture/ProbeCapture.tsx';
import { useProbes } from '../capture/probes.ts';
import { RetakeAdvice } from '../capture/RetakeAdvice.tsx';
import { ErrorAlert } from '../components/ErrorAlert.tsx';
import { Section } from '../components/Page.tsx';
import { useAction } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';
import { Candidates } from '../people/Candidates.tsx';
import { ComparedImages, Comparison } from './Comparison.tsx';
import { VerdictPanel } from './VerdictPanel.tsx';

export function Identify({ policy }: { policy: Policy }): ReactNode {
  const t = useText();
  const identify = useAction('verify.identify', {
    onSuccess: (result) => result.outcome === 'retake' && probes.retake(result),
  });
  const probes = useProbes(1, (captures) => identify.mutate({ captures: idsOf(captures) }));
  const result = identify.data?.outcome === 'retake' ? undefined : identify.data;
  // The site used last comes first, for the next person in the queue.
  const [lastSite, setLastSite] = useState(policy.enrollSites[0]);
  const sites = [...new Set([lastSite, ...policy.enrollSites, ...SITES])];

  function next(): void {
    setLastSite(probes.taken[0].site);
    identify.reset();
    probes.clear();
  }

  function outcome(): ReactNode {
    if (identify.error) return <ErrorAlert error={identify.error} />;
    if (probes.rejection) return <RetakeAdvice {...probes.rejection} />;
    if (!result) return <VerdictPanel verdict="ready">{t('identify.ready')}</VerdictPanel>;
    const { outcome, candidates } = result;
    // Someone who is found but may not pass, such as a suspended person, is not shown as a match.
    const barred =
      candidates.length > 0 && (outcome !== 'match' || candidates[0].status !== 'enrolled');
    return (
      <>
        <VerdictPanel verdict={barred ? 'refused' : outcome}>
          {t(barred ? 'identify.barred' : `identify.${outcome}`)}
        </VerdictPanel>
        <Candidates candidates={candidates} />
      </>
    );
  }

  const capture =
    probes.taken.length > 0 ? (
      <ComparedImages captures={probes.taken} />
    ) : (
      <ProbeCapture sites={sites} onCapture={probes.onCapture} />
    );
  return (
    <Section>
      <Comparison capture={capture}>
        {outcome()}
        {(result ?? identify.error) && (
          <Group mt="auto">
            <Button autoFocus onClick={next}>
              {t('verify.next')}
            </Button>
          </Group>
        )}
      </Comparison>
    </Section>
  );
}

import { Button, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { toFault } from '../../shared/errors.ts';
import type { Policy } from '../../shared/policy.ts';
import { SITES } from '../../shared/sites.ts';
import { idsOf } from '../capture/held-captures.ts';
import { ProbeCapture } from '../capture/ProbeCapture.tsx';
import { useProbes } from '../capture/probes.ts';
import { RetakeAdvice } from '../capture/RetakeAdvice.tsx';
import { Section } from '../components/Page.tsx';
import { useAction } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';
import { Candidates } from '../people/Candidates.tsx';
import { ComparedImages, Comparison } from './Comparison.tsx';
import { Refusal } from './Refusal.tsx';
import { VerdictPanel } from './VerdictPanel.tsx';

export function Identify({ policy }: { policy: Policy }): ReactNode {
  const t = useText();
  // One capture finds the person. Only then is it known how many sites the policy asks of them.
  const [needed, setNeeded] = useState(1);
  const [lastSite, setLastSite] = useState(policy.enrollSites[0]);
  const identify = useAction('verify.identify', {
    onSuccess: (result) => result.outcome === 'retake' && probes.retake(result),
  });
  const probes = useProbes(needed, (captures) =>
    identify.mutate({ captures: idsOf(captures) }, { onError: askForMore }),
  );
  const { taken } = probes;
  const result = identify.data?.outcome === 'retake' ? undefined : identify.data;

  function askForMore(error: unknown): void {
    const { code, values } = toFault(error);
    if (code !== 'more-sites-needed') return;
    setNeeded(Number(values.count));
    identify.reset();
  }

  function next(): void {
    setLastSite(taken[0]?.site ?? lastSite);
    setNeeded(1);
    identify.reset();
    probes.clear();
  }

  function outcome(): ReactNode {
    if (identify.error) return <Refusal error={identify.error} onWaited={next} />;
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
        {(result ?? identify.error ?? needed > 1) && (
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

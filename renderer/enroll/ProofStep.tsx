import { Button, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Site } from '../../shared/sites.ts';
import classes from '../capture/capture.module.css';
import { ProbeCapture } from '../capture/ProbeCapture.tsx';
import type { Probes } from '../capture/probes.ts';
import { RetakeAdvice } from '../capture/RetakeAdvice.tsx';
import { Section } from '../components/Page.tsx';
import { useText } from '../hooks/text.ts';

interface Props {
  person: string;
  sites: Site[];
  proof: Probes;
  onSkip: () => void;
}

export function ProofStep({ person, sites, proof, onSkip }: Props): ReactNode {
  const t = useText();
  return (
    <Section title={t('proof.title')}>
      <Group align="flex-start" gap="xl" wrap="nowrap">
        <div className={classes.column}>
          <ProbeCapture sites={sites} person={person} onCapture={proof.onCapture} />
        </div>
        <Stack align="flex-start">
          <Text size="sm">{t('proof.description')}</Text>
          <Button variant="default" onClick={onSkip}>
            {t('proof.skip')}
          </Button>
          {proof.rejection && <RetakeAdvice {...proof.rejection} />}
        </Stack>
      </Group>
    </Section>
  );
}

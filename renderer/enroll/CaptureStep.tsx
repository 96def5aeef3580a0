import { Button, CloseButton, Group, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconArrowRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { HeldCapture } from '../../shared/contract/recognition.ts';
import type { Site } from '../../shared/sites.ts';
import classes from '../capture/capture.module.css';
import { CaptureImage } from '../capture/CaptureImage.tsx';
import { RetakeAdvice } from '../capture/RetakeAdvice.tsx';
import { SampleSource } from '../capture/SampleSource.tsx';
import { ErrorAlert } from '../components/ErrorAlert.tsx';
import { Section } from '../components/Page.tsx';
import { useText } from '../hooks/text.ts';
import { Exception } from '../people/SiteList.tsx';
import { ExceptionDialog } from './ExceptionDialog.tsx';
import type { Samples } from './samples.ts';
import { SiteTabs } from './SiteTabs.tsx';

interface Props {
  site: Site;
  sites: Site[];
  person: string;
  perSite: number;
  samples: Samples;
  onGoTo: (place: Site | 'review') => void;
}

export function CaptureStep({ site, sites, person, perSite, samples, onGoTo }: Props): ReactNode {
  const t = useText();
  const [excepting, exception] = useDisclosure();
  const taken = samples.of(site);
  const reason = samples.exceptions[site];
  const settled = reason !== undefined || (taken.length >= perSite && !samples.checking);
  const next = sites[sites.indexOf(site) + 1] ?? 'review';

  function source(): ReactNode {
    if (reason !== undefined) {
      return (
        <div className={classes.empty}>
          <div>
            <Exception reason={reason} />
          </div>
        </div>
      );
    }
    if (taken.length >= perSite)
      return <CaptureImage inspection={taken.at(-1)!} label={t(`site.${site}`)} />;
    return (
      <SampleSource
        key={site}
        site={site}
        person={person}
        wanted={perSite - taken.length}
        onCapture={samples.offer}
      />
    );
  }

  return (
    <Section>
      <SiteTabs {...{ site, sites, samples }} onGoTo={onGoTo} />
      <Group align="stretch" gap="xl" wrap="nowrap">
        <div className={classes.column}>{source()}</div>
        <Stack flex={1} gap="sm">
          <Group justify="space-between">
            <Title order={2}>{t(`site.${site}`)}</Title>
            <Text size="sm" c="dimmed" role="status">
              {t('capture.count', { taken: taken.length, wanted: perSite })}
            </Text>
          </Group>
          <SimpleGrid cols={3} spacing="xs">
            {Array.from({ length: perSite }, (_, index) => (
              <Slot
                key={index}
                number={index + 1}
                capture={taken.at(index)}
                onRemove={samples.remove}
              />
            ))}
          </SimpleGrid>
          {samples.rejection?.capture.site === site && <RetakeAdvice {...samples.rejection} />}
          <ErrorAlert error={samples.error} />
          <Group gap="xs" mt="auto">
            {/* Drawn anew once the site is settled, so that Enter goes on. */}
            <Button
              key={`${site} ${settled}`}
              autoFocus={settled}
              variant={taken.length > 0 || settled ? 'filled' : 'default'}
              rightSection={<IconArrowRight size={18} />}
              onClick={() => onGoTo(next)}
            >
              {t('common.continue')}
            </Button>
            <Button
              variant="default"
              onClick={reason === undefined ? exception.open : () => samples.except(site)}
            >
              {t(reason === undefined ? 'exception.record' : 'exception.remove')}
            </Button>
          </Group>
        </Stack>
      </Group>
      {excepting && <ExceptionDialog site={site} samples={samples} onClose={exception.close} />}
    </Section>
  );
}

interface SlotProps {
  number: number;
  capture: HeldCapture | undefined;
  onRemove: (id: string) => void;
}

function Slot({ number, capture, onRemove }: SlotProps): ReactNode {
  const t = useText();
  if (!capture) return <div className={classes.empty}>{t.number(number)}</div>;
  return (
    <div>
      <CaptureImage inspection={capture} label={t('capture.sample', { number })} />
      <Group justify="space-between" wrap="nowrap" gap={0}>
        <Text size="xs" c="dimmed">
          {t('capture.quality', { score: capture.quality.score })}
        </Text>
        <CloseButton
          aria-label={t('capture.remove', { number })}
          onClick={() => onRemove(capture.id)}
        />
      </Group>
    </div>
  );
}

import { NativeSelect, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { HeldCapture } from '../../shared/contract/recognition.ts';
import type { Site } from '../../shared/sites.ts';
import { useText } from '../hooks/text.ts';
import { SampleSource } from './SampleSource.tsx';

interface Props {
  /** The sites to choose from, the likeliest first. */
  sites: readonly Site[];
  /** How many of them are needed, for the counter. */
  needed?: number;
  taken?: HeldCapture[];
  person?: string;
  onCapture: (capture: HeldCapture) => void;
}

/** Takes one sample each of some sites, moving on from those already taken. */
export function ProbeCapture({ sites, needed = 1, taken = [], ...source }: Props): ReactNode {
  const t = useText();
  const [chosen, setChosen] = useState<string>();
  const left = sites.filter((site) => !taken.some((capture) => capture.site === site));
  const site = left.find((site) => site === chosen) ?? left[0];
  if (!site) return null;

  return (
    <Stack gap="xs">
      <NativeSelect
        aria-label={t('capture.site')}
        label={needed > 1 && t('capture.site-of', { number: taken.length + 1, needed })}
        data={left.map((value) => ({ value, label: t(`site.${value}`) }))}
        value={site}
        onChange={(event) => setChosen(event.currentTarget.value)}
      />
      <SampleSource site={site} {...source} />
    </Stack>
  );
}

import { EmptyState } from '@mantine/core';
import { IconHandFinger, IconScanEye } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { HeldCapture } from '../../shared/contract/recognition.ts';
import { modalityOf, type Site } from '../../shared/sites.ts';
import { useCall } from '../hooks/calls.ts';
import { useSession } from '../hooks/session.ts';
import { useText } from '../hooks/text.ts';
import { LiveCapture } from '../live-capture/LiveCapture.tsx';
import classes from './capture.module.css';
import { ImageFiles } from './ImageFiles.tsx';

interface Props {
  site: Site;
  person?: string;
  /** How many samples are still wanted. */
  wanted?: number;
  /** Gets every capture, a poor one too. */
  onCapture: (capture: HeldCapture) => void | Promise<void>;
}

/** Where samples come from: a sensor if there is one, and image files where they are allowed. */
export function SampleSource({ site, person, wanted = 1, onCapture }: Props): ReactNode {
  const t = useText();
  const atStation = useSession().kind === 'station';
  const policy = useCall('policy.get', atStation ? {} : null).data;
  const takesFiles = !atStation || policy?.stationImageFiles;

  const Icon = modalityOf(site) === 'iris' ? IconScanEye : IconHandFinger;
  const live = (
    <LiveCapture
      site={site}
      person={person}
      timeoutSeconds={atStation ? null : undefined}
      onCapture={(capture) => void onCapture(capture)}
      fallback={
        <EmptyState
          className={classes.empty}
          size="sm"
          icon={<Icon />}
          title={takesFiles ? t('capture.drop', { count: wanted }) : t('gate.no-sensor')}
          description={t(takesFiles ? 'capture.formats' : 'gate.no-sensor-hint')}
        />
      }
    />
  );
  if (!takesFiles) return live;
  // At a station the focus stays where a scanner types.
  return (
    <ImageFiles {...{ site, wanted, onCapture }} autoFocus={!atStation}>
      {live}
    </ImageFiles>
  );
}

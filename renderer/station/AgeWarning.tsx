import { Box, type BoxProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { Notice } from '../components/Notice.tsx';
import { useText } from '../hooks/text.ts';
import { useLinkStatus } from './link-status.ts';

/** Shows nothing while the bundle is fresh. */
export function AgeWarning(box: BoxProps): ReactNode {
  const t = useText();
  const { state, bundle } = useLinkStatus().data ?? {};
  if (!bundle || (state !== 'ageing' && state !== 'stale')) return null;
  return (
    <Box {...box}>
      {state === 'stale' ? (
        <Notice tone="danger">{t('error.station-stale', { days: bundle.maxAgeDays })}</Notice>
      ) : (
        <Notice tone="warning">{t('link.ageing', bundle)}</Notice>
      )}
    </Box>
  );
}

import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Site } from '../../shared/sites.ts';
import { FormDialog } from '../components/Form.tsx';
import { ReasonField } from '../components/ReasonField.tsx';
import { useText } from '../hooks/text.ts';
import type { Samples } from './samples.ts';

interface Props {
  site: Site;
  samples: Samples;
  onClose: () => void;
}

export function ExceptionDialog({ site, samples, onClose }: Props): ReactNode {
  const t = useText();
  return (
    <FormDialog
      title={t('exception.title', { site: t(`site.${site}`) })}
      submit={t('exception.record')}
      onSubmit={({ reason }) => {
        samples.except(site, reason.trim());
        onClose();
      }}
      onClose={onClose}
    >
      <Text size="sm">{t('exception.description')}</Text>
      <ReasonField placeholder={t('exception.example')} />
    </FormDialog>
  );
}

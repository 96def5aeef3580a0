import { Checkbox, Code, Group, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useText } from '../hooks/text.ts';
import { Form } from './Form.tsx';
import { Printable } from './Printable.tsx';

interface Props {
  recoveryKey: string;
  onDone: () => void;
}

/** The one showing of a recovery key, which the administrator must say they have kept. */
export function RecoveryKey({ recoveryKey, onDone }: Props): ReactNode {
  const t = useText();
  return (
    <Form submit={t('common.continue')} onSubmit={onDone}>
      <Text size="sm">{t('recovery-key.description')}</Text>
      <Code dir="ltr" fz="lg" p="md" ta="center" data-testid="recovery-key">
        {recoveryKey}
      </Code>
      <Group>
        <Printable>
          <Title order={2}>Veilmark: {t('recovery-key.label')}</Title>
          <Text dir="ltr" ff="monospace" fz="xl" my="md">
            {recoveryKey}
          </Text>
          <Text>{t('recovery-key.description')}</Text>
        </Printable>
      </Group>
      <Checkbox label={t('recovery-key.kept')} required />
    </Form>
  );
}

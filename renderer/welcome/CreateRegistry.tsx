import { NumberInput, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { DEFAULT_SPARES } from '../../shared/contract/session.ts';
import { LIMITS } from '../../shared/limits.ts';
import { DEFAULT_POLICY } from '../../shared/policy.ts';
import { Form } from '../components/Form.tsx';
import { NewPassphrase } from '../components/NewPassphrase.tsx';
import { RecoveryKey } from '../components/RecoveryKey.tsx';
import { SitePicker } from '../components/SitePicker.tsx';
import { useAction } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';
import { WelcomeLayout } from './WelcomeLayout.tsx';

export function CreateRegistry({ onDone }: { onDone: () => void }): ReactNode {
  const t = useText();
  const [enrollSites, setEnrollSites] = useState(DEFAULT_POLICY.enrollSites);
  const create = useAction('session.create');

  if (create.data) {
    return (
      <WelcomeLayout title={t('recovery-key.title')} width={560}>
        <RecoveryKey recoveryKey={create.data.recoveryKey} onDone={onDone} />
      </WelcomeLayout>
    );
  }
  return (
    <WelcomeLayout title={t('welcome.create')} description={t('create.description')} width={860}>
      <Form
        submit={t('create.submit')}
        cancel={t('common.back')}
        action={create}
        disabled={enrollSites.length === 0}
        onCancel={onDone}
        onSubmit={({ operator, passphrase, groups }) =>
          create.mutate({
            operator,
            passphrase,
            enrollSites,
            spares: DEFAULT_SPARES + Number(groups),
          })
        }
      >
        <SimpleGrid cols={2} spacing="xl">
          <Stack>
            <TextInput
              name="operator"
              label={t('welcome.administrator')}
              maxLength={LIMITS.idLength}
              required
              autoFocus
            />
            <NewPassphrase />
          </Stack>
          <Stack>
            <SitePicker value={enrollSites} onChange={setEnrollSites} />
            <NumberInput
              name="groups"
              label={t('create.groups')}
              description={t('create.groups-hint')}
              defaultValue={0}
              min={0}
              max={LIMITS.spares - DEFAULT_SPARES}
              clampBehavior="strict"
              allowDecimal={false}
            />
          </Stack>
        </SimpleGrid>
      </Form>
    </WelcomeLayout>
  );
}

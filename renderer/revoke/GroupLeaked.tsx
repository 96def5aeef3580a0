import { NativeSelect, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { DESK_GROUP } from '../../shared/contract/keys.ts';
import { Form } from '../components/Form.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { ReasonField } from '../components/ReasonField.tsx';
import { useAction, useCall } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';
import { LockOutWarning } from '../keys/LockOutWarning.tsx';
import { Incident } from './Incident.tsx';

export function GroupLeaked({ onDone }: { onDone: () => void }): ReactNode {
  const t = useText();
  const groups = [...(useCall('groups.list', {}).data?.groups ?? []), DESK_GROUP];
  const [chosen, setChosen] = useState<string>();
  const group = chosen ?? groups[0];
  const preview = useCall('revoke.previewGroup', { group });
  const revoke = useAction('revoke.group');
  const result =
    revoke.data &&
    t('revoked.group', { group, count: revoke.data.affected - revoke.data.lockedOut });

  return (
    <Incident steps={['send-bundles', 'refill', 'features-known']} result={result} onDone={onDone}>
      <Form
        submit={t('revoke.group-submit')}
        danger
        disabled={!preview.isSuccess}
        action={revoke}
        onSubmit={({ reason, confirm }) => revoke.mutate({ group, reason, confirm: !!confirm })}
      >
        <NativeSelect
          label={t('keys.group')}
          data={groups.map((value) => ({
            value,
            label: value === DESK_GROUP ? t('key-pool.desk') : value,
          }))}
          value={group}
          autoFocus
          onChange={(event) => setChosen(event.currentTarget.value)}
        />
        <Loaded query={preview}>
          {({ affected, lockedOut }) => (
            <>
              <Text size="sm">{t('revoke.group-effect', { count: affected - lockedOut })}</Text>
              <LockOutWarning
                key={group}
                count={lockedOut}
                pool={group === DESK_GROUP ? 'desk' : 'stations'}
              />
            </>
          )}
        </Loaded>
        <ReasonField />
      </Form>
    </Incident>
  );
}

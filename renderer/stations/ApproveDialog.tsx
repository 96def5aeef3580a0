import { Button, Checkbox, Group, NativeSelect, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import type { PeerKind, StationSummary } from '../../shared/contract/stations.ts';
import { LIMITS } from '../../shared/limits.ts';
import { FormDialog } from '../components/Form.tsx';
import { Notice } from '../components/Notice.tsx';
import { PairingCode } from '../components/PairingCode.tsx';
import { useAction, useCall } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';
import { AddGroup } from '../keys/AddGroup.tsx';

interface Props {
  kind: PeerKind;
  /** The request, and the code of whoever wrote it. */
  file: string;
  code: string;
  onExport: (station: StationSummary) => void;
  onClose: () => void;
}

export function ApproveDialog({ kind, file, code, onExport, onClose }: Props): ReactNode {
  const t = useText();
  const groups = useCall('groups.list', {}).data?.groups ?? [];
  const [name, setName] = useState('');
  const [group, setGroup] = useState('');
  const [addingGroup, addGroup] = useDisclosure();
  const approve = useAction('stations.approve');
  const branch = kind === 'branch';

  if (addingGroup) return <AddGroup onAdded={setGroup} onClose={addGroup.close} />;
  if (approve.data) {
    const { code: deskCode, station } = approve.data;
    return (
      <FormDialog
        key="approved"
        title={t('pairing.approved', { name: station.name })}
        size="lg"
        submit={t('pairing.export-first')}
        cancel={t('pairing.later')}
        focusSubmit
        onSubmit={() => {
          onClose();
          onExport(station);
        }}
        onClose={onClose}
      >
        <Text size="sm">{t('pairing.approved-hint')}</Text>
        <PairingCode code={deskCode} />
      </FormDialog>
    );
  }
  return (
    <FormDialog
      title={t('pairing.title', { kind })}
      size="lg"
      submit={t('pairing.approve')}
      action={approve}
      onSubmit={() => approve.mutate({ file, code, name, ...(branch ? { branch } : { group }) })}
      onClose={onClose}
    >
      {branch && <Notice tone="warning">{t('branch.trust')}</Notice>}
      <Text size="sm">{t('pairing.compare')}</Text>
      <PairingCode code={code} />
      <Checkbox label={t('pairing.same-code')} required data-autofocus />
      <SimpleGrid cols={branch ? 1 : 2}>
        <TextInput
          label={t('common.name')}
          maxLength={LIMITS.idLength}
          required
          value={name}
          onChange={(event) => setName(event.currentTarget.value)}
        />
        {!branch && (
          <Group gap="xs" align="flex-end" wrap="nowrap">
            <NativeSelect
              flex={1}
              label={t('keys.group')}
              data={['', ...groups]}
              required
              value={group}
              onChange={(event) => setGroup(event.currentTarget.value)}
            />
            <Button variant="default" onClick={addGroup.open}>
              {t('pairing.new-group')}
            </Button>
          </Group>
        )}
      </SimpleGrid>
    </FormDialog>
  );
}

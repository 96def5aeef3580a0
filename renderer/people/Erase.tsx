import { Checkbox, List, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Erasure } from '../../shared/contract/people.ts';
import type { PersonSummary } from '../../shared/people.ts';
import { Dialog } from '../components/Dialog.tsx';
import { Form, FormDialog } from '../components/Form.tsx';
import { useAction, useCall } from '../hooks/calls.ts';
import { useNavigate } from '../hooks/navigation.ts';
import { useText } from '../hooks/text.ts';
import { nameOf } from './person.ts';

interface EraseProps {
  title: string;
  warning: string;
  action: { data?: Erasure; error: unknown; isPending: boolean };
  onErase: () => void;
  onClose: () => void;
  onErased: () => void;
}

function EraseDialog({
  title,
  warning,
  action,
  onErase,
  onClose,
  onErased,
}: EraseProps): ReactNode {
  const t = useText();
  if (!action.data) {
    return (
      <FormDialog
        title={title}
        submit={t('erase.submit')}
        danger
        action={action}
        onSubmit={onErase}
        onClose={onClose}
      >
        <Text size="sm">{warning}</Text>
        <Checkbox label={t('erase.understood')} required data-autofocus />
      </FormDialog>
    );
  }

  const { erased, backups } = action.data;
  return (
    <Dialog title={t('erase.done', { count: erased })} size="lg" onClose={onErased}>
      <Form submit={t('common.done')} focusSubmit onSubmit={onErased}>
        <Text size="sm">{t(backups.length > 0 ? 'erase.backups' : 'erase.no-backups')}</Text>
        {backups.length > 0 && (
          <List size="sm">
            {backups.map(({ file, at }) => (
              <List.Item key={`${at} ${file}`}>
                <bdi>{file}</bdi> · {t.dateTime(at)}
              </List.Item>
            ))}
          </List>
        )}
        <StillAtStations />
      </Form>
    </Dialog>
  );
}

function StillAtStations(): ReactNode {
  const t = useText();
  const pending = useCall('stations.pending', {}).data?.pending ?? [];
  const holding = pending.filter(({ action }) => action === 'erased').map(({ station }) => station);
  if (holding.length === 0) return null;
  return <Text size="sm">{t('erase.stations', { names: t.list([...new Set(holding)]) })}</Text>;
}

interface PersonProps {
  call: 'people.erase' | 'consent.withdraw';
  person: PersonSummary;
  onClose: () => void;
}

export function ErasePerson({ call, person, onClose }: PersonProps): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const erase = useAction(call);
  return (
    <EraseDialog
      title={t(`person-action.${call}`)}
      warning={t('erase.warning', { name: nameOf(person) })}
      action={erase}
      onErase={() => erase.mutate({ person: person.id })}
      onClose={onClose}
      onErased={() => navigate({ screen: 'people' })}
    />
  );
}

export function ErasePastRetention({
  count,
  onClose,
}: {
  count: number;
  onClose: () => void;
}): ReactNode {
  const t = useText();
  const erase = useAction('people.erasePastRetention');
  return (
    <EraseDialog
      title={t('erase.past-retention-title')}
      warning={t('erase.past-retention', { count })}
      action={erase}
      onErase={() => erase.mutate({})}
      onClose={onClose}
      onErased={onClose}
    />
  );
}

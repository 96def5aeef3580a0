import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { PersonSummary } from '../../shared/people.ts';
import { FormDialog } from '../components/Form.tsx';
import { ReasonField } from '../components/ReasonField.tsx';
import { useAction } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';
import { nameOf } from './person.ts';

interface Props {
  call: 'people.suspend' | 'people.resume' | 'people.unblock' | 'cards.cancel' | 'revoke.person';
  person: PersonSummary;
  onClose: () => void;
}

/** A change to one person that needs only a reason. */
export function ReasonedChange({ call, person, onClose }: Props): ReactNode {
  const t = useText();
  const change = useAction(call, { onSuccess: onClose });
  return (
    <FormDialog
      title={t(`person-action.${call}`)}
      submit={t(`person-action.${call}`)}
      // “Cancel” beside “Cancel card” would not say which is which.
      cancel={call === 'cards.cancel' ? t('common.back') : undefined}
      danger={call === 'cards.cancel' || call === 'revoke.person'}
      action={change}
      onSubmit={({ reason }) => change.mutate({ person: person.id, reason })}
      onClose={onClose}
    >
      <Text size="sm">{t(`person-effect.${call}`, { name: nameOf(person) })}</Text>
      <ReasonField />
    </FormDialog>
  );
}

import { Checkbox, Group, SimpleGrid, Switch, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { LIMITS } from '../../shared/limits.ts';
import type { PersonSummary } from '../../shared/people.ts';
import { FormDialog } from '../components/Form.tsx';
import { useAction, useCall } from '../hooks/calls.ts';
import { useNavigate } from '../hooks/navigation.ts';
import { useText } from '../hooks/text.ts';

export function EditPerson({
  person,
  onClose,
}: {
  person: PersonSummary;
  onClose: () => void;
}): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const allGroups = useCall('groups.list', {}).data?.groups ?? [];
  const [groups, setGroups] = useState(person.groups);
  const update = useAction('people.update', {
    onSuccess: ({ id }) =>
      id === person.id ? onClose() : navigate({ screen: 'people', person: id }),
  });

  return (
    <FormDialog
      title={t('person-action.people.update')}
      submit={t('common.save')}
      action={update}
      onSubmit={({ id, name, validFrom, validUntil }) =>
        update.mutate({
          person: person.id,
          id,
          name,
          groups,
          validFrom: validFrom || null,
          validUntil: validUntil || null,
        })
      }
      onClose={onClose}
    >
      <TextInput
        name="name"
        label={t('common.name')}
        defaultValue={person.name}
        maxLength={LIMITS.nameLength}
        data-autofocus
      />
      <TextInput
        name="id"
        label={t('common.id')}
        defaultValue={person.id}
        maxLength={LIMITS.idLength}
        required
      />
      <SimpleGrid cols={2}>
        <TextInput
          type="date"
          name="validFrom"
          label={t('person.valid-from')}
          defaultValue={person.validFrom ?? ''}
        />
        <TextInput
          type="date"
          name="validUntil"
          label={t('person.valid-until')}
          defaultValue={person.validUntil ?? ''}
        />
      </SimpleGrid>
      <Switch
        label={t('person.send-everywhere')}
        checked={groups === null}
        onChange={() => setGroups(groups ? null : allGroups)}
      />
      {groups && allGroups.length > 0 && (
        <Checkbox.Group label={t('person.groups')} value={groups} onChange={setGroups}>
          <Group mt="xs">
            {allGroups.map((group) => (
              <Checkbox key={group} value={group} label={<bdi>{group}</bdi>} />
            ))}
          </Group>
        </Checkbox.Group>
      )}
    </FormDialog>
  );
}

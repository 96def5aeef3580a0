import { Badge, Button, Group, Table, VisuallyHidden } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { Loaded } from '../components/Loaded.tsx';
import { Page, Section } from '../components/Page.tsx';
import { useCall } from '../hooks/calls.ts';
import { useCan, useSession } from '../hooks/session.ts';
import { useText } from '../hooks/text.ts';
import {
  AddOperator,
  DisableOperator,
  ReplaceRecoveryKey,
  ResetOperator,
} from './OperatorDialogs.tsx';

export function OperatorsScreen(): ReactNode {
  const t = useText();
  const can = useCan();
  const { operator: self } = useSession();
  const list = useCall('operators.list', {});
  const [dialog, setDialog] = useState<ReactNode>();
  const onClose = (): void => setDialog(undefined);

  const rowActions = (name: string, disabled: boolean): ReactNode => (
    <Group gap="xs" justify="flex-end">
      <Button
        size="compact-sm"
        variant="default"
        onClick={() => setDialog(<ResetOperator name={name} onClose={onClose} />)}
      >
        {t(disabled ? 'operators.enable' : 'operators.reset')}
      </Button>
      {!disabled && (
        <Button
          size="compact-sm"
          variant="default"
          onClick={() => setDialog(<DisableOperator name={name} onClose={onClose} />)}
        >
          {t('operators.disable')}
        </Button>
      )}
    </Group>
  );

  return (
    <Page
      title={t('nav.operators')}
      description={t('operators.description')}
      actions={
        can('operators.add') && (
          <Button
            leftSection={<IconPlus size={18} />}
            onClick={() => setDialog(<AddOperator onClose={onClose} />)}
          >
            {t('operators.add')}
          </Button>
        )
      }
    >
      <Section>
        <Loaded query={list}>
          {({ operators }) => (
            <Table
              data={{
                head: [
                  t('common.name'),
                  t('operators.role'),
                  t('common.status'),
                  <VisuallyHidden>{t('common.actions')}</VisuallyHidden>,
                ],
                body: operators.map(({ id, name, role, disabled }) => [
                  <bdi>{name}</bdi>,
                  t(`role.${role}`),
                  <Badge color={disabled ? 'gray' : 'green'}>
                    {t(disabled ? 'operators.disabled' : 'operators.active')}
                  </Badge>,
                  can('operators.reset') && id !== self.id && rowActions(name, disabled),
                ]),
              }}
            />
          )}
        </Loaded>
      </Section>
      {can('operators.replaceRecoveryKey') && (
        <Section
          title={t('recovery-key.label')}
          description={t('recovery-key.replace-hint')}
          actions={
            <Button
              variant="default"
              onClick={() => setDialog(<ReplaceRecoveryKey onClose={onClose} />)}
            >
              {t('recovery-key.replace')}
            </Button>
          }
        />
      )}
      {dialog}
    </Page>
  );
}

import { Button, Group, Progress, Table, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { KeyCoverage } from '../../shared/contract/keys.ts';
import { ErrorAlert } from '../components/ErrorAlert.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { Page, Section } from '../components/Page.tsx';
import { useAction, useCall } from '../hooks/calls.ts';
import { useCan } from '../hooks/session.ts';
import { useText } from '../hooks/text.ts';
import { AddGroup } from './AddGroup.tsx';

export function KeysScreen(): ReactNode {
  const t = useText();
  const can = useCan();
  const list = useCall('keys.list', {});
  const addSpare = useAction('keys.addSpare');
  const [adding, add] = useDisclosure();

  const addButton = (label: string, onClick: () => void): ReactNode => (
    <Button variant="default" leftSection={<IconPlus size={18} />} onClick={onClick}>
      {label}
    </Button>
  );
  return (
    <Page title={t('nav.keys')} description={t('keys.description')}>
      <Loaded query={list}>
        {({ keys, enrolled }) => (
          <>
            <Section
              title={t('keys.active')}
              description={t('keys.active-hint')}
              actions={can('groups.add') && addButton(t('keys.add-group'), add.open)}
            >
              <KeyTable keys={keys.filter(({ state }) => state === 'active')} enrolled={enrolled} />
            </Section>
            <Section
              title={t('keys.spares')}
              description={t('keys.spares-hint')}
              actions={
                can('keys.addSpare') && addButton(t('keys.add-spare'), () => addSpare.mutate({}))
              }
            >
              <ErrorAlert error={addSpare.error} />
              <KeyTable keys={keys.filter(({ state }) => state === 'spare')} enrolled={enrolled} />
            </Section>
          </>
        )}
      </Loaded>
      {adding && <AddGroup onClose={add.close} />}
    </Page>
  );
}

function KeyTable({ keys, enrolled }: { keys: KeyCoverage[]; enrolled: number }): ReactNode {
  const t = useText();
  const body = keys.map(({ id, pool, group, createdAt, covered }) => [
    <Text size="sm" fw={600}>
      {pool === 'stations' && group ? <bdi>{group}</bdi> : t(`key-pool.${pool}`)}
    </Text>,
    <Text size="sm" c="dimmed" ff="monospace">
      {id.slice(0, 8)}
    </Text>,
    t.date(createdAt),
    <Group gap="sm" wrap="nowrap">
      <Progress
        w={80}
        flex="none"
        aria-label={t('keys.coverage')}
        color={covered < enrolled ? 'yellow.5' : 'teal.5'}
        value={enrolled && (100 * covered) / enrolled}
      />
      {t('keys.covered', { covered, enrolled })}
    </Group>,
  ]);
  return (
    <Table
      layout="fixed"
      verticalSpacing={6}
      data={{ head: [t('keys.used-by'), t('keys.key'), t('keys.made'), t('keys.coverage')], body }}
    />
  );
}

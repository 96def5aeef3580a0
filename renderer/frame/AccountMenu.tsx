import { ActionIcon, Group, Menu, Text, Tooltip, UnstyledButton } from '@mantine/core';
import { useDisclosure, useHotkeys } from '@mantine/hooks';
import { IconLock, IconPassword } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useAction } from '../hooks/calls.ts';
import { useSession } from '../hooks/session.ts';
import { useText } from '../hooks/text.ts';
import { ChangePassphrase } from './ChangePassphrase.tsx';
import classes from './frame.module.css';
import { PreferencesMenu } from './PreferencesMenu.tsx';

export function AccountMenu(): ReactNode {
  const t = useText();
  const { operator, throwaway } = useSession();
  const [changing, change] = useDisclosure();
  const lock = useAction('session.lock');
  const lockLabel = t(throwaway ? 'frame.leave-demo' : 'frame.lock');
  useHotkeys([['mod+KeyL', () => lock.mutate({}), { usePhysicalKeys: true }]], []);

  return (
    <Group className={classes.account} gap={2} wrap="nowrap">
      <Menu position="top-start" disabled={throwaway}>
        <Menu.Target>
          <UnstyledButton flex={1} miw={0} px="xs" disabled={throwaway}>
            <Text size="sm" fw={600} truncate>
              <bdi>{operator.name}</bdi>
            </Text>
            <Text size="xs" c="dimmed">
              {t(`role.${operator.role}`)}
            </Text>
          </UnstyledButton>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item leftSection={<IconPassword size={16} />} onClick={change.open}>
            {t('passphrase.change')}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      <PreferencesMenu />
      <Tooltip label={lockLabel}>
        <ActionIcon
          variant="subtle"
          color="gray"
          size="lg"
          aria-label={lockLabel}
          onClick={() => lock.mutate({})}
        >
          <IconLock size={18} />
        </ActionIcon>
      </Tooltip>
      {changing && <ChangePassphrase onClose={change.close} />}
    </Group>
  );
}

import { Button, Menu } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useText } from '../hooks/text.ts';

interface Item {
  label: string;
  danger?: boolean;
  onClick: () => void;
}

/** A page's less common actions. An item that is `false` is left out. */
export function ActionsMenu({ items }: { items: (Item | false)[] }): ReactNode {
  const t = useText();
  return (
    <Menu position="bottom-end" shadow="md">
      <Menu.Target>
        <Button variant="default" rightSection={<IconChevronDown size={16} />}>
          {t('common.actions')}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {items
          .filter((item) => item !== false)
          .map(({ label, danger, onClick }) => (
            <Menu.Item
              key={label}
              c={danger ? 'var(--mantine-color-error)' : undefined}
              onClick={onClick}
            >
              {label}
            </Menu.Item>
          ))}
      </Menu.Dropdown>
    </Menu>
  );
}

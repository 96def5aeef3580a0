import { Button, Group, Menu } from '@mantine/core';
import { IconCircleCheck, IconCircleDashed, IconCircleMinus, IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { type Site, SITES } from '../../shared/sites.ts';
import { useText } from '../hooks/text.ts';
import type { Samples } from './samples.ts';

interface Props {
  site: Site;
  sites: Site[];
  samples: Samples;
  onGoTo: (site: Site) => void;
}

/** The sites of this enrollment with how far each has got, and a way to add another. */
export function SiteTabs({ site: current, sites, samples, onGoTo }: Props): ReactNode {
  const t = useText();
  const others = SITES.filter((site) => !sites.includes(site));

  function mark(site: Site): ReactNode {
    if (samples.exceptions[site]) return <IconCircleMinus size={18} />;
    return samples.of(site).length > 0 ? (
      <IconCircleCheck size={18} />
    ) : (
      <IconCircleDashed size={18} />
    );
  }

  return (
    <Group gap={6}>
      {sites.map((site) => (
        <Button
          key={site}
          variant={site === current ? 'light' : 'default'}
          aria-current={site === current}
          leftSection={mark(site)}
          onClick={() => onGoTo(site)}
        >
          {t(`site.${site}`)}
        </Button>
      ))}
      {others.length > 0 && (
        <Menu shadow="md" position="bottom-start" returnFocus={false}>
          <Menu.Target>
            <Button variant="subtle" leftSection={<IconPlus size={18} />}>
              {t('capture.add-site')}
            </Button>
          </Menu.Target>
          <Menu.Dropdown>
            {others.map((site) => (
              <Menu.Item key={site} onClick={() => onGoTo(site)}>
                {t(`site.${site}`)}
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
      )}
    </Group>
  );
}

import { Checkbox, SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { type Site, SITES } from '../../shared/sites.ts';
import { useText } from '../hooks/text.ts';

/** Each left site with its right one beside it. */
const IN_PAIRS = SITES.filter((site) => site.startsWith('left')).flatMap((left) => [
  left,
  left.replace('left', 'right') as Site,
]);

interface Props {
  value: Site[];
  onChange: (sites: Site[]) => void;
}

/** The sites that an enrollment takes. */
export function SitePicker({ value, onChange }: Props): ReactNode {
  const t = useText();
  return (
    <Checkbox.Group
      label={t('setting.enrollSites')}
      error={value.length === 0 && t('setting.no-sites')}
      value={value}
      onChange={(chosen) => onChange(SITES.filter((site) => chosen.includes(site)))}
    >
      <SimpleGrid cols={2} spacing={8} mt={8}>
        {IN_PAIRS.map((site) => (
          <Checkbox key={site} value={site} label={t(`site.${site}`)} />
        ))}
      </SimpleGrid>
    </Checkbox.Group>
  );
}

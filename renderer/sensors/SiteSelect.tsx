import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { modalityOf, type Site, SITES } from '../../shared/sites.ts';
import { useText } from '../hooks/text.ts';

/** What a test or a pilot check asks for unless told otherwise. */
export const USUAL_SITES = { iris: 'left-eye', vein: 'left-index' } as const;

/** Offers the sites of the same modality as the chosen one. */
export function SiteSelect({
  site,
  onChange,
}: {
  site: Site;
  onChange: (site: Site) => void;
}): ReactNode {
  const t = useText();
  const sites = SITES.filter((one) => modalityOf(one) === modalityOf(site));
  return (
    <NativeSelect
      label={t('capture.site')}
      data={sites.map((one) => ({ value: one, label: t(`site.${one}`) }))}
      value={site}
      onChange={(event) => onChange(event.currentTarget.value as Site)}
    />
  );
}

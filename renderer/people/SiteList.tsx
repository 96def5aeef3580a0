import { Badge, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { SiteRecord } from '../../shared/people.ts';
import { Facts } from '../components/Facts.tsx';
import { useText } from '../hooks/text.ts';

export function Exception({ reason }: { reason: string }): ReactNode {
  const t = useText();
  return (
    <>
      <Badge color="yellow" component="span" me="xs">
        {t('exception.label')}
      </Badge>
      <bdi>{reason}</bdi>
    </>
  );
}

export function SiteList({ sites }: { sites: SiteRecord[] }): ReactNode {
  const t = useText();
  if (sites.length === 0) {
    return (
      <Text size="sm" c="dimmed">
        {t('person.no-sites')}
      </Text>
    );
  }
  return (
    <Facts
      rows={sites.map(({ site, exception, at }) => [
        t(`site.${site}`),
        exception === null ? (
          t('person.captured', { date: t.date(at) })
        ) : (
          <Exception reason={exception} />
        ),
      ])}
    />
  );
}

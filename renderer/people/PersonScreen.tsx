import { Group, SimpleGrid, Stack, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { PersonPage } from '../../shared/people.ts';
import { BackButton } from '../components/BackButton.tsx';
import { Facts } from '../components/Facts.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { Notice } from '../components/Notice.tsx';
import { Page, Section } from '../components/Page.tsx';
import { useCall } from '../hooks/calls.ts';
import { useNavigate } from '../hooks/navigation.ts';
import { useText } from '../hooks/text.ts';
import { PendingAtStations } from '../stations/PendingAtStations.tsx';
import { nameOf } from './person.ts';
import { PersonActions } from './PersonActions.tsx';
import { SiteList } from './SiteList.tsx';
import { StatusBadge } from './StatusBadge.tsx';

export function PersonScreen({ id }: { id: string }): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const page = useCall('people.page', { person: id });
  // The last answer stays after an erasure, so the dialog that reports it stays too.
  const person = page.data;
  if (!person) return <Loaded query={page}>{() => null}</Loaded>;

  return (
    <Page
      title={<bdi>{page.isError ? t('nav.people') : nameOf(person)}</bdi>}
      description={
        page.isSuccess && (
          <Group gap="xs">
            <bdi>{person.id}</bdi>
            <StatusBadge status={person.status} />
          </Group>
        )
      }
      actions={
        <>
          <BackButton onClick={() => navigate({ screen: 'people' })} />
          <PersonActions person={person} />
        </>
      }
    >
      <Loaded query={page}>{(person) => <Record person={person} />}</Loaded>
    </Page>
  );
}

function Record({ person }: { person: PersonPage }): ReactNode {
  const t = useText();
  const warnings = [
    person.blocked && t('person.blocked'),
    person.uncoveredGroups.length > 0 &&
      t('person.uncovered', { groups: t.list(person.uncoveredGroups) }),
  ].filter((warning) => warning !== false);
  const consents = person.consents.map(({ at, givenBy, guardian, wordingVersion }, index) => (
    <div key={index}>
      {t('person.consent-record', {
        givenBy,
        guardian: guardian ?? '',
        date: t.date(at),
        version: wordingVersion,
      })}
    </div>
  ));

  return (
    <>
      {warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      <SimpleGrid cols={2}>
        <Section title={t('person.details')}>
          <Facts
            rows={[
              [t('person.valid-from'), person.validFrom && t.date(person.validFrom)],
              [
                t('person.valid-until'),
                person.validUntil ? t.date(person.validUntil) : t('person.no-end'),
              ],
              [
                t('person.groups'),
                person.groups
                  ? t.list(person.groups) || t('person.no-groups')
                  : t('person.all-groups'),
              ],
              [t('card.label'), t(`card-state.${person.card}`)],
              [t('person.issue'), t.number(person.issue)],
              [t('person.failures'), person.failures > 0 && t.number(person.failures)],
              [t('enroll-step.consent'), consents.length > 0 && <Stack gap={2}>{consents}</Stack>],
            ]}
          />
        </Section>
        <Section title={t('person.sites')}>
          <SiteList sites={person.sites} />
        </Section>
      </SimpleGrid>
      <PendingAtStations person={person.id} />
      <Section title={t('person.history')}>
        <Table
          data={{
            head: [t('history.when'), t('history.what'), t('common.operator'), t('common.reason')],
            body: person.history.map(({ at, action, operator, reason, sites }) => [
              t.dateTime(at),
              <>
                {t(`action.${action}`)}{' '}
                <Text span size="sm" c="dimmed">
                  {sites.length > 0 && `· ${t.sites(sites)}`}
                </Text>
              </>,
              <bdi>{operator}</bdi>,
              <bdi>{reason}</bdi>,
            ]),
          }}
        />
      </Section>
    </>
  );
}

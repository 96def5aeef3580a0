import { Button, Group, PasswordInput, SimpleGrid, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { HeldCapture } from '../../shared/contract/recognition.ts';
import type { Site } from '../../shared/sites.ts';
import { CaptureImage } from '../capture/CaptureImage.tsx';
import { Facts } from '../components/Facts.tsx';
import { Form } from '../components/Form.tsx';
import { Notice } from '../components/Notice.tsx';
import { Section } from '../components/Page.tsx';
import type { Action } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';
import { capturedSites } from '../people/person.ts';
import { Exception } from '../people/SiteList.tsx';
import { ApproverFields, approverIn } from './ApproverFields.tsx';
import type { Approvals } from './Biometrics.tsx';
import type { Applicant, ConsentGiven } from './draft.ts';
import { ExceptionDialog } from './ExceptionDialog.tsx';
import type { Samples } from './samples.ts';

interface Props {
  applicant: Applicant;
  consent: ConsentGiven;
  sites: Site[];
  required: Site[];
  samples: Samples;
  proof: HeldCapture | undefined;
  needsApprover: boolean;
  enroll: Action<'enroll.submit'>;
  onGoTo: (place: Site | 'proof') => void;
  onSubmit: (approvals: Approvals) => void;
}

export function ReviewStep(props: Props): ReactNode {
  const { applicant, consent, sites, required, samples, proof, enroll, onGoTo } = props;
  const t = useText();
  const [excepting, setExcepting] = useState<Site>();
  const settled = sites.filter((site) => samples.of(site).length > 0 || samples.exceptions[site]);
  const missing = required.filter((site) => !settled.includes(site));
  const ready = missing.length === 0 && settled.length > 0;
  const hasCard = applicant.known?.card === 'issued';

  const proofRow = capturedSites(applicant.known).length > 0 && (
    <Group gap="xs">
      {proof ? t(`site.${proof.site}`) : t('proof.none')}
      <Button size="compact-xs" variant="default" onClick={() => onGoTo('proof')}>
        {t('proof.take')}
      </Button>
    </Group>
  );
  return (
    <Section title={t('review.title')} description={t('review.description')}>
      <Form
        key={String(ready)}
        submit={t('review.submit')}
        cancel={t('common.back')}
        action={enroll}
        disabled={!ready}
        focusSubmit={!hasCard && !props.needsApprover}
        onSubmit={(fields) => props.onSubmit({ approver: approverIn(fields), card: fields.card })}
        onCancel={() => onGoTo(sites.at(-1)!)}
      >
        <SimpleGrid cols={2} spacing="xl">
          <Facts
            rows={[
              [t('common.id'), <bdi>{applicant.id}</bdi>],
              [t('common.name'), applicant.name !== '' && <bdi>{applicant.name}</bdi>],
              [t('enroll-step.consent'), t(`consent-answer.${consent.givenBy}`)],
              [
                t('consent-step.guardian'),
                consent.guardian !== undefined && <bdi>{consent.guardian}</bdi>,
              ],
              [t('proof.label'), proofRow],
            ]}
          />
          <Stack gap="sm">
            {settled.map((site) => (
              <SiteReview key={site} site={site} samples={samples} />
            ))}
          </Stack>
        </SimpleGrid>
        {missing.map((site, index) => (
          <Notice
            key={site}
            tone="warning"
            actions={
              <>
                <Button
                  size="compact-sm"
                  variant="default"
                  autoFocus={index === 0}
                  onClick={() => onGoTo(site)}
                >
                  {t('enroll-step.capture')}
                </Button>
                <Button size="compact-sm" variant="default" onClick={() => setExcepting(site)}>
                  {t('exception.record')}
                </Button>
              </>
            }
          >
            {t('review.missing', { site: t(`site.${site}`) })}
          </Notice>
        ))}
        {missing.length === 0 && settled.length === 0 && (
          <Text size="sm">{t('review.nothing')}</Text>
        )}
        {hasCard && (
          <PasswordInput name="card" label={t('card.scan')} maw={312} required autoFocus={ready} />
        )}
        {props.needsApprover && <ApproverFields />}
      </Form>
      {excepting && (
        <ExceptionDialog
          site={excepting}
          samples={samples}
          onClose={() => setExcepting(undefined)}
        />
      )}
    </Section>
  );
}

function SiteReview({ site, samples }: { site: Site; samples: Samples }): ReactNode {
  const t = useText();
  const reason = samples.exceptions[site];
  return (
    <div>
      <Text size="sm" fw={600} mb={4}>
        {t(`site.${site}`)}
      </Text>
      {reason && <Exception reason={reason} />}
      <SimpleGrid cols={3} spacing="xs">
        {samples.of(site).map((capture, index) => (
          <CaptureImage
            key={capture.id}
            inspection={capture}
            label={t('capture.sample', { number: index + 1 })}
          />
        ))}
      </SimpleGrid>
    </div>
  );
}

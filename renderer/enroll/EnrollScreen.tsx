import { Button, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Policy } from '../../shared/policy.ts';
import { Loaded } from '../components/Loaded.tsx';
import { Page } from '../components/Page.tsx';
import { useCall } from '../hooks/calls.ts';
import { type Route, useNavigate } from '../hooks/navigation.ts';
import { useText } from '../hooks/text.ts';
import { nameOf } from '../people/person.ts';
import { Biometrics } from './Biometrics.tsx';
import { ConsentStep } from './ConsentStep.tsx';
import type { Applicant, ConsentGiven } from './draft.ts';
import { Steps } from './Steps.tsx';
import { WhoStep } from './WhoStep.tsx';

export function EnrollScreen({ person }: Pick<Route, 'person'>): ReactNode {
  const policy = useCall('policy.get', {});
  return <Loaded query={policy}>{(policy) => <Enrollment policy={policy} id={person} />}</Loaded>;
}

function Enrollment({ policy, id }: { policy: Policy; id?: string }): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const [applicant, setApplicant] = useState<Applicant>();
  const [consent, setConsent] = useState<ConsentGiven>();
  const startOver = (): void => navigate({ screen: 'enroll' });

  function step(): ReactNode {
    if (applicant && consent)
      return <Biometrics {...{ applicant, consent, policy }} onNext={startOver} />;
    return (
      <>
        <Steps current={applicant ? 'consent' : 'who'} />
        {applicant ? (
          <ConsentStep applicant={applicant} onGiven={setConsent} onRefused={startOver} />
        ) : (
          <WhoStep initialId={id} onDone={setApplicant} />
        )}
      </>
    );
  }

  return (
    <Page
      title={t('nav.enroll')}
      actions={
        applicant && (
          <>
            <Text fw={600} maw={420} truncate>
              <bdi>{nameOf(applicant)}</bdi>
            </Text>
            <Text size="sm" c="dimmed" me="xs" maw={160} truncate>
              <bdi>{applicant.name && applicant.id}</bdi>
            </Text>
            <Button variant="default" size="xs" onClick={startOver}>
              {t('enroll.start-over')}
            </Button>
          </>
        )
      }
    >
      {step()}
    </Page>
  );
}

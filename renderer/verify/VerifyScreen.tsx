import { Box, SegmentedControl } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Loaded } from '../components/Loaded.tsx';
import { Page, Section } from '../components/Page.tsx';
import { useCall } from '../hooks/calls.ts';
import type { Route } from '../hooks/navigation.ts';
import { useText } from '../hooks/text.ts';
import { PersonPicker } from '../people/PersonPicker.tsx';
import { Identify } from './Identify.tsx';
import { VerifyPerson } from './VerifyPerson.tsx';

const MODES = ['claim', 'identify'] as const;

export function VerifyScreen({ person }: Pick<Route, 'person'>): ReactNode {
  const t = useText();
  const [mode, setMode] = useState<string>(MODES[0]);
  /** The ID or card that the person presents. */
  const [claim, setClaim] = useState(person);
  const policy = useCall('policy.get', {});
  const found = useCall('people.find', claim ? { person: claim } : null);

  const picker = (
    <Section title={t('verify.who')}>
      <Box maw={620}>
        <PersonPicker onPick={setClaim} />
      </Box>
    </Section>
  );
  return (
    <Page
      title={t('nav.verify')}
      actions={
        <SegmentedControl
          aria-label={t('verify.mode')}
          data={MODES.map((value) => ({ value, label: t(`verify-mode.${value}`) }))}
          value={mode}
          onChange={setMode}
        />
      }
    >
      <Loaded query={policy}>
        {(policy) => {
          if (mode === 'identify') return <Identify policy={policy} />;
          if (!claim) return picker;
          return (
            <Loaded query={found}>
              {(person) =>
                person ? (
                  <VerifyPerson {...{ person, claim, policy }} onNext={() => setClaim(undefined)} />
                ) : (
                  picker
                )
              }
            </Loaded>
          );
        }}
      </Loaded>
    </Page>
  );
}

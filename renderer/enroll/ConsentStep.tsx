import { Paper, Radio, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { LIMITS } from '../../shared/limits.ts';
import { Form } from '../components/Form.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { notifyDone } from '../components/notify.tsx';
import { Section } from '../components/Page.tsx';
import { useAction, useCall } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';
import type { Applicant, ConsentGiven } from './draft.ts';

interface Props {
  applicant: Applicant;
  onGiven: (consent: ConsentGiven) => void;
  onRefused: () => void;
}

export function ConsentStep({ applicant, onGiven, onRefused }: Props): ReactNode {
  const t = useText();
  const wording = useCall('consent.wording', {});
  // Nothing is chosen at first, so that a stray Enter cannot give consent.
  const [answer, setAnswer] = useState<string | null>(null);
  const refuse = useAction('consent.refuse', {
    onSuccess() {
      notifyDone(t('consent-step.refusal-recorded'));
      onRefused();
    },
  });

  function submit({ guardian }: Record<string, string>): void {
    if (answer === 'refused') refuse.mutate({ person: applicant.id });
    else onGiven(answer === 'guardian' ? { givenBy: 'guardian', guardian } : { givenBy: 'person' });
  }

  return (
    <Section title={t('consent-step.title')} description={t('consent-step.description')}>
      <Loaded query={wording}>
        {({ text, version }) => (
          <SimpleGrid cols={2} spacing="xl">
            <Paper bg="var(--canvas)" p="lg" mah={400} style={{ overflowY: 'auto' }} tabIndex={0}>
              <Text dir="auto" style={{ whiteSpace: 'pre-wrap' }}>
                {text ?? t('consent.default-wording')}
              </Text>
              <Text size="xs" c="dimmed" mt="sm">
                {t('wording.version', { version })}
              </Text>
            </Paper>
            <Form
              submit={t(answer === 'refused' ? 'consent-step.record-refusal' : 'common.continue')}
              action={refuse}
              onSubmit={submit}
            >
              <Radio.Group label={t('consent-step.answer')} value={answer} onChange={setAnswer}>
                <Stack gap="sm" mt="sm">
                  {(['person', 'guardian', 'refused'] as const).map((value, index) => (
                    <Radio
                      key={value}
                      value={value}
                      label={t(`consent-answer.${value}`)}
                      required
                      autoFocus={index === 0}
                    />
                  ))}
                </Stack>
              </Radio.Group>
              {answer === 'guardian' && (
                <TextInput
                  name="guardian"
                  label={t('consent-step.guardian')}
                  maxLength={LIMITS.nameLength}
                  required
                />
              )}
            </Form>
          </SimpleGrid>
        )}
      </Loaded>
    </Section>
  );
}

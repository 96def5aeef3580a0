import { Button, Group, List, SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import type { CodeOf } from '../../shared/messages/index.ts';
import { Notice } from '../components/Notice.tsx';
import { Section } from '../components/Page.tsx';
import { useText } from '../hooks/text.ts';

interface Props {
  /** What to do next. It is shown before acting as well as after. */
  steps: readonly CodeOf<'next-step'>[];
  /** What was done, once it is. */
  result: string | undefined;
  onDone: () => void;
  children: ReactNode;
}

export function Incident({ steps, result, onDone, children }: Props): ReactNode {
  const t = useText();
  return (
    <SimpleGrid cols={2}>
      <Section title={t(result ? 'common.done' : 'revoke.affected')}>
        {result ? (
          <>
            <Notice tone="done">{result}</Notice>
            <Group>
              <Button autoFocus onClick={onDone}>
                {t('common.done')}
              </Button>
            </Group>
          </>
        ) : (
          children
        )}
      </Section>
      <Section title={t('revoke.next')}>
        <List type="ordered" size="sm" spacing="sm">
          {steps.map((step) => (
            <List.Item key={step}>{t(`next-step.${step}`)}</List.Item>
          ))}
        </List>
      </Section>
    </SimpleGrid>
  );
}

import { Button, Group, Text, TextInput } from '@mantine/core';
import type { FormEvent, ReactNode } from 'react';
import { LIMITS } from '../../shared/limits.ts';
import { ErrorAlert } from '../components/ErrorAlert.tsx';
import { Section } from '../components/Page.tsx';
import { useAction } from '../hooks/calls.ts';
import { chooseFile } from '../hooks/dialogs.ts';
import { useText } from '../hooks/text.ts';

export function RunForm({ error, running }: { error: unknown; running: boolean }): ReactNode {
  const t = useText();
  const run = useAction('audit.run');
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const typed = new FormData(event.currentTarget).get('checkpoint') as string;
    if (!running) run.mutate({ checkpoint: typed.trim() || undefined });
  };
  return (
    <Section>
      <form autoComplete="off" onSubmit={submit}>
        <Group align="flex-end" gap="xs">
          <TextInput
            name="checkpoint"
            flex={1}
            label={t('audit.earlier')}
            maxLength={LIMITS.nameLength}
            spellCheck={false}
            dir="ltr"
          />
          <Button type="submit" loading={running}>
            {t('audit.run')}
          </Button>
          <Button
            variant="default"
            disabled={running}
            onClick={() => chooseFile(['html', 'json', 'csv'], (file) => run.mutate({ file }))}
          >
            {t('audit.from-report')}
          </Button>
        </Group>
        <Text size="xs" c="dimmed" mt={4}>
          {t('audit.earlier-hint')}
        </Text>
      </form>
      <ErrorAlert error={error} />
    </Section>
  );
}

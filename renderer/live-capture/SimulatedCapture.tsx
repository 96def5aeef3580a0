import { Button, Group, Stack, TextInput } from '@mantine/core';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { LIMITS } from '../../shared/limits.ts';
import { useText } from '../hooks/text.ts';
import { LivePreview } from './LivePreview.tsx';

interface Props extends ComponentProps<typeof LivePreview> {
  person?: string;
}

const FOCUSED = { autoFocus: true, 'data-autofocus': true };

/** Nobody stands at a simulated sensor until the operator says who does. */
export function SimulatedCapture({ person, onCapture, ...preview }: Props): ReactNode {
  const t = useText();
  const [typed, setTyped] = useState<string>();
  const [subject, setSubject] = useState<string>();
  const name = typed ?? person ?? '';
  const present = (): void => setSubject(name.trim() || undefined);

  return (
    <Stack gap="xs">
      <LivePreview
        {...preview}
        subject={subject}
        idle={subject ? undefined : t('live.subject-absent')}
        timeoutSeconds={subject ? preview.timeoutSeconds : null}
        onCapture={(capture) => {
          // Someone who gave no ID walks on after one sample.
          if (!person) setSubject(undefined);
          onCapture(capture);
        }}
      />
      <Group gap="xs" wrap="nowrap">
        <TextInput
          flex={1}
          aria-label={t('live.subject')}
          placeholder={t('live.subject')}
          title={t('live.subject-hint')}
          {...(person ? {} : FOCUSED)}
          maxLength={LIMITS.idLength}
          value={name}
          onChange={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            present();
          }}
        />
        <Button disabled={!name.trim()} onClick={present} {...(person ? FOCUSED : {})}>
          {t('live.subject-present')}
        </Button>
      </Group>
    </Stack>
  );
}

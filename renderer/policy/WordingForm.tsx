import { Textarea } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Wording } from '../../shared/contract/administration.ts';
import { LIMITS } from '../../shared/limits.ts';
import { Form } from '../components/Form.tsx';
import { notifyDone } from '../components/notify.tsx';
import { Section } from '../components/Page.tsx';
import { useAction } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';

export function WordingForm({ saved }: { saved: Wording }): ReactNode {
  const t = useText();
  const [text, setText] = useState(saved.text ?? t('consent.default-wording'));
  const save = useAction('consent.setWording', { onSuccess: () => notifyDone(t('wording.saved')) });
  return (
    <Section>
      <Form
        submit={t('wording.save')}
        action={save}
        disabled={text.trim() === saved.text}
        onSubmit={() => save.mutate({ text })}
      >
        <Textarea
          label={t('wording.version', { version: saved.version })}
          description={t('wording.hint')}
          dir="auto"
          rows={12}
          maxLength={LIMITS.wordingLength}
          required
          value={text}
          onChange={(event) => setText(event.currentTarget.value)}
        />
      </Form>
    </Section>
  );
}

import { Checkbox, Group, Input, Radio, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { keyKind, type RestorePlan } from '../../shared/contract/backup.ts';
import type { InputOf } from '../../shared/contract/index.ts';
import { LIMITS } from '../../shared/limits.ts';
import { Form } from '../components/Form.tsx';
import { NewPassphrase } from '../components/NewPassphrase.tsx';
import { Notice } from '../components/Notice.tsx';
import type { Action } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';
import { WelcomeLayout } from '../welcome/WelcomeLayout.tsx';

interface Props {
  source: InputOf<'backup.plan'>;
  plan: RestorePlan;
  restore: Action<'backup.restore'>;
  onBack: () => void;
}

export function RestoreReview({ source, plan, restore, onBack }: Props): ReactNode {
  const t = useText();
  const { madeAt, people, replaces, lostEnrollments: lost, keys, operators } = plan;
  const [keepOperators, setKeepOperators] = useState<string[]>([]);
  const submit = ({ operator, passphrase, confirm, ...answers }: Record<string, string>): void => {
    const answered = (answer: string): string[] =>
      keys.map(({ id }) => id).filter((id) => answers[id] === answer);
    restore.mutate({
      ...source,
      operator,
      passphrase,
      keepKeys: answered('keep'),
      revokeKeys: answered('revoke'),
      keepOperators,
      confirm: Boolean(confirm),
    });
  };
  return (
    <WelcomeLayout
      title={t('restore.review')}
      description={t('backup.summary', { madeAt, people })}
      width={keys.length > 0 ? 940 : 600}
    >
      <Form
        submit={t('restore.submit')}
        cancel={t('common.back')}
        action={restore}
        onCancel={onBack}
        onSubmit={submit}
      >
        <Notice tone="warning">
          {t(`restore-over.${replaces}`)} {lost !== null && t('restore.lost', { lost })}
        </Notice>
        <SimpleGrid cols={keys.length > 0 ? 2 : 1} spacing="xl">
          {keys.length > 0 && (
            <Stack>
              <KeyQuestions keys={keys} />
              {operators.length > 0 && (
                <Checkbox.Group
                  label={t('restore.operators')}
                  description={t('restore.operators-hint')}
                  value={keepOperators}
                  onChange={setKeepOperators}
                >
                  <Group mt="xs" gap="sm">
                    {operators.map(({ name, role }) => (
                      <Checkbox
                        key={name}
                        value={name}
                        label={t('restore.operator', { name, role: t(`role.${role}`) })}
                      />
                    ))}
                  </Group>
                </Checkbox.Group>
              )}
            </Stack>
          )}
          <Stack gap="sm">
            <TextInput
              name="operator"
              label={t('welcome.administrator')}
              description={t('restore.administrator-hint')}
              maxLength={LIMITS.idLength}
              autoFocus={keys.length === 0}
              required
            />
            <NewPassphrase />
            {replaces !== 'nothing' && (
              <Checkbox name="confirm" label={t('restore.confirm')} required />
            )}
          </Stack>
        </SimpleGrid>
      </Form>
    </WelcomeLayout>
  );
}

/** No answer is given in advance: each key is the administrator's to decide. */
function KeyQuestions({ keys }: Pick<RestorePlan, 'keys'>): ReactNode {
  const t = useText();
  return (
    <Stack gap={6}>
      <div>
        <Input.Label labelElement="div">{t('restore.keys')}</Input.Label>
        <Input.Description>{t('restore.keys-hint')}</Input.Description>
      </div>
      {keys.map((key, index) => (
        <Group
          key={key.id}
          role="radiogroup"
          aria-labelledby={`key-${key.id}`}
          gap="sm"
          wrap="nowrap"
        >
          <Text id={`key-${key.id}`} size="sm" flex={1}>
            {t('restore.key', { kind: keyKind(key), group: key.group ?? '' })}{' '}
            <Text span inherit c="dimmed" ff="monospace">
              <bdi>{key.id.slice(0, 8)}</bdi>
            </Text>
          </Text>
          <Radio
            name={key.id}
            value="keep"
            label={t('restore.keep')}
            autoFocus={index === 0}
            required
          />
          <Radio name={key.id} value="revoke" label={t('restore.revoke')} required />
        </Group>
      ))}
    </Stack>
  );
}

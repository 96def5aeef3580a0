import { PasswordInput, SimpleGrid, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { InputOf } from '../../shared/contract/index.ts';
import { useText } from '../hooks/text.ts';

export function approverIn({
  operator,
  passphrase,
}: Record<string, string>): InputOf<'enroll.submit'>['approver'] {
  return operator ? { operator, passphrase } : undefined;
}

/** Where an administrator steps in at an officer's desk. */
export function ApproverFields(): ReactNode {
  const t = useText();
  return (
    <SimpleGrid cols={2} maw={640}>
      <TextInput name="operator" label={t('welcome.administrator')} required />
      <PasswordInput name="passphrase" label={t('enroll.approver-passphrase')} required />
    </SimpleGrid>
  );
}

import { TextInput, type TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { LIMITS } from '../../shared/limits.ts';
import { useText } from '../hooks/text.ts';

/** The form's `reason` field, which goes into the log. */
export function ReasonField(props: TextInputProps): ReactNode {
  const t = useText();
  return (
    <TextInput
      name="reason"
      label={t('common.reason')}
      maxLength={LIMITS.reasonLength}
      pattern=".*\S.*"
      required
      data-autofocus
      {...props}
    />
  );
}

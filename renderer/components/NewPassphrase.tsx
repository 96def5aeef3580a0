import { PasswordInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { LIMITS, MIN_PASSPHRASE_LENGTH } from '../../shared/limits.ts';
import { useText } from '../hooks/text.ts';

/** The form's `passphrase` field, typed twice. The form is not submitted until the two agree. */
export function NewPassphrase(): ReactNode {
  const t = useText();
  const [first, setFirst] = useState('');
  const [second, setSecond] = useState('');
  const mismatch = first === second ? '' : t('passphrase.mismatch');
  return (
    <>
      <PasswordInput
        name="passphrase"
        label={t('passphrase.new')}
        description={t('passphrase.advice', { length: MIN_PASSPHRASE_LENGTH })}
        maxLength={LIMITS.passphraseLength}
        required
        onChange={(event) => setFirst(event.currentTarget.value)}
      />
      <PasswordInput
        ref={(input) => input?.setCustomValidity(mismatch)}
        label={t('passphrase.repeat')}
        error={!first.startsWith(second)}
        required
        onChange={(event) => setSecond(event.currentTarget.value)}
      />
    </>
  );
}

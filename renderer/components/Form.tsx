import { Button, Group, type ModalProps, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useText } from '../hooks/text.ts';
import { Dialog } from './Dialog.tsx';
import { ErrorAlert } from './ErrorAlert.tsx';
import { problemWith } from './field-problem.ts';

interface FormProps {
  /** The submit button's label. */
  submit: string;
  /** Its error and its wait are shown. */
  action?: { error: unknown; isPending: boolean };
  /** Gets the value of each field that has a `name`. */
  onSubmit: (fields: Record<string, string>) => void;
  onCancel?: () => void;
  /** The cancel button's label, if it is not "Cancel". */
  cancel?: string;
  danger?: boolean;
  disabled?: boolean;
  /** For a form with nothing to fill in, so that Enter submits it. */
  focusSubmit?: boolean;
  children?: ReactNode;
}

export function Form(props: FormProps): ReactNode {
  const { submit, action, onSubmit, onCancel, cancel, danger, disabled, children } = props;
  const t = useText();
  const [invalid, setInvalid] = useState<HTMLInputElement | null>(null);
  return (
    <form
      autoComplete="off"
      noValidate
      onChange={() => setInvalid(null)}
      onSubmit={(event) => {
        event.preventDefault();
        // React would hand a dialog's submission on to a form that it was opened from.
        event.stopPropagation();
        const field = event.currentTarget.querySelector<HTMLInputElement>(':invalid:not(fieldset)');
        setInvalid(field);
        if (field) return field.focus();
        if (action?.isPending) return;
        onSubmit(Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>);
      }}
    >
      <Stack>
        {children}
        {invalid ? (
          <Text size="sm" fw={500} c="var(--mantine-color-error)" role="alert">
            {problemWith(invalid, t)}
          </Text>
        ) : (
          <ErrorAlert error={action?.error} />
        )}
        <Group gap="xs" mt={4}>
          <Button
            type="submit"
            color={danger ? 'red' : undefined}
            loading={action?.isPending}
            disabled={disabled}
            autoFocus={props.focusSubmit}
            data-autofocus={props.focusSubmit || undefined}
          >
            {submit}
          </Button>
          {onCancel && (
            <Button variant="default" onClick={onCancel}>
              {cancel ?? t('common.cancel')}
            </Button>
          )}
        </Group>
      </Stack>
    </form>
  );
}

type DialogProps = FormProps & Pick<ModalProps, 'title' | 'size' | 'onClose'>;

/** Open for as long as it is drawn. `data-autofocus` marks the field to start in. */
export function FormDialog({ title, size, onClose, ...form }: DialogProps): ReactNode {
  return (
    <Dialog {...{ title, size, onClose }}>
      <Form onCancel={onClose} {...form} />
    </Dialog>
  );
}

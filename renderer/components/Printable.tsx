import { Button } from '@mantine/core';
import { IconPrinter } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useAction } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';
import { ErrorAlert } from './ErrorAlert.tsx';

/** A button that prints its children, and nothing else of the page. They show only on paper. */
export function Printable({ children }: { children: ReactNode }): ReactNode {
  const t = useText();
  const print = useAction('shell.print', { quiet: true });
  return (
    <>
      <Button
        variant="default"
        leftSection={<IconPrinter size={18} />}
        onClick={() => print.mutate({})}
      >
        {t('common.print')}
      </Button>
      <ErrorAlert error={print.error} />
      {createPortal(<div className="printable">{children}</div>, document.body)}
    </>
  );
}

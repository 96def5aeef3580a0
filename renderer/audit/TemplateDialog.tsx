import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { logTable, templateFacts } from '../../shared/audit-report.ts';
import { Dialog } from '../components/Dialog.tsx';
import { Facts } from '../components/Facts.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { useCall } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';
import { Rows } from './Rows.tsx';

export function TemplateDialog({
  slot,
  onClose,
}: {
  slot: number;
  onClose: () => void;
}): ReactNode {
  const t = useText();
  const found = useCall('audit.template', { slot });
  return (
    <Dialog title={t('audit-column.slot')} size={1000} onClose={onClose}>
      <Loaded query={found}>
        {({ template, history }) => (
          <Stack>
            <Facts
              rows={templateFacts(template, t.language).map(([label, text]) => [
                label,
                <bdi>{text}</bdi>,
              ])}
            />
            <Rows table={{ ...logTable(history, t.language), caption: t('audit.history') }} />
          </Stack>
        )}
      </Loaded>
    </Dialog>
  );
}

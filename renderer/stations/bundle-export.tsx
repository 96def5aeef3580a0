import type { ReactNode } from 'react';
import type { StationSummary } from '../../shared/contract/stations.ts';
import { ErrorAlert } from '../components/ErrorAlert.tsx';
import { Notice } from '../components/Notice.tsx';
import { type Action, useAction } from '../hooks/calls.ts';
import { chooseSaveFile } from '../hooks/dialogs.ts';
import { useText } from '../hooks/text.ts';

interface BundleExporter {
  action: Action<'bundle.export'>;
  start: (station: StationSummary, whole?: boolean) => void;
}

export function useBundleExport(): BundleExporter {
  const action = useAction('bundle.export');
  return {
    action,
    start: ({ name, exported }, whole = false) =>
      chooseSaveFile(`${name}-${(exported?.number ?? 0) + 1}.bundle`, (file) =>
        action.mutate({ station: name, file, whole }),
      ),
  };
}

export function ExportResult({ action }: Pick<BundleExporter, 'action'>): ReactNode {
  const t = useText();
  if (!action.data) return <ErrorAlert error={action.error} />;
  return <Notice tone="done">{t('peer.exported', { ...action.data })}</Notice>;
}

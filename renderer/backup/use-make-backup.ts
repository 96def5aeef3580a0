import { useQueryClient } from '@tanstack/react-query';
import { BACKUP_EXTENSION } from '../../shared/contract/backup.ts';
import { notifyDone } from '../components/notify.tsx';
import { type Action, useAction } from '../hooks/calls.ts';
import { chooseSaveFile } from '../hooks/dialogs.ts';
import { useText } from '../hooks/text.ts';

/** Swedish writes local dates and times in the order in which file names sort. */
const stamp = (): string =>
  new Date().toLocaleString('sv').slice(0, 16).replace(' ', '-').replace(':', '');

export function useMakeBackup(): { action: Action<'backup.make'>; start: () => void } {
  const t = useText();
  const client = useQueryClient();
  const action = useAction('backup.make', {
    onSuccess({ file, people }) {
      notifyDone(t('backup.made', { file, people }));
      // A concurrent call does not refresh the screens by itself.
      void client.invalidateQueries({ queryKey: ['backup.status'] });
    },
  });
  const start = (): void =>
    chooseSaveFile(`${stamp()}.${BACKUP_EXTENSION}`, (file) => action.mutate({ file }));
  return { action, start };
}

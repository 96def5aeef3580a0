import { extname } from 'node:path';
import { type BrowserWindow, dialog, type FileFilter, type OpenDialogOptions } from 'electron';
import type { OutputOf, RequestOf } from '../../shared/contract/index.ts';
import type { shellCalls } from '../../shared/contract/shell.ts';
import { VeilmarkError } from '../../shared/errors.ts';
import { formatMessage } from '../../shared/messages/index.ts';
import type { PathGrants } from './path-grants.ts';
import { readPreferences, savePreferences } from './preferences.ts';
import { setKiosk } from './window.ts';

type ShellHandlers = {
  [Name in keyof typeof shellCalls]: (
    request: RequestOf<Name>,
  ) => OutputOf<Name> | Promise<OutputOf<Name>>;
};

function filters(extensions: string[]): FileFilter[] {
  const all = { name: formatMessage(readPreferences().language, 'window.all-files') };
  return [
    ...(extensions.length > 0 ? [{ name: extensions.join(', '), extensions }] : []),
    { ...all, extensions: ['*'] },
  ];
}

/** Path separators, control and direction marks, and what Windows forbids. */
const UNSAFE_IN_FILE_NAME = /[\\/:*?"<>|\p{Cc}\p{Cf}]|^\.+/gu;

export function shellHandlers(window: BrowserWindow, grants: PathGrants): ShellHandlers {
  const open = async (options: OpenDialogOptions): Promise<string | null> =>
    grants.grant((await dialog.showOpenDialog(window, options)).filePaths[0]);

  return {
    'shell.preferences': readPreferences,
    'shell.setPreferences': savePreferences,
    'shell.openFile': ({ extensions }) =>
      open({ properties: ['openFile', 'dontAddToRecent'], filters: filters(extensions) }),
    'shell.openFolder': () =>
      open({ properties: ['openDirectory', 'createDirectory', 'dontAddToRecent'] }),
    async 'shell.saveFile'({ name }) {
      const { filePath } = await dialog.showSaveDialog(window, {
        defaultPath: name.replace(UNSAFE_IN_FILE_NAME, '_'),
        filters: filters([extname(name).slice(1)].filter(Boolean)),
        properties: ['createDirectory', 'showOverwriteConfirmation', 'dontAddToRecent'],
      });
      return grants.grant(filePath);
    },
    'shell.print': () =>
      new Promise<void>((resolve, reject) => {
        window.webContents.print({}, (printed, failure) => {
          if (printed || /cancel/i.test(failure)) resolve();
          else reject(new VeilmarkError('print-failed'));
        });
      }),
    'shell.fullScreen': ({ on }) => setKiosk(window, on),
  };
}

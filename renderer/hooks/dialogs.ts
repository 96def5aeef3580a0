// Each runs `then` with the chosen path, and does nothing if the dialog is dismissed.
import { call } from '../bridge.ts';

type Then = (path: string) => void;

const ifChosen = (dialog: Promise<string | null>, then: Then): void =>
  void dialog.then((path) => path !== null && then(path));

export const chooseFile = (extensions: string[], then: Then): void =>
  ifChosen(call('shell.openFile', { extensions }), then);

export const chooseSaveFile = (name: string, then: Then): void =>
  ifChosen(call('shell.saveFile', { name }), then);

export const chooseFolder = (then: Then): void => ifChosen(call('shell.openFolder', {}), then);

import type { CameraHost } from '../sensors/system-camera.ts';

/** What only the window's process can lend to the workflows. The command line lends nothing. */
export interface Host {
  printPdf?: (html: string) => Promise<Uint8Array>;
  systemCamera?: CameraHost;
}

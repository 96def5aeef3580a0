import { randomUUID } from 'node:crypto';
import { BrowserWindow } from 'electron';
import { respond, SCHEME } from './protocol.ts';
import { SANDBOXED } from './security.ts';

const REPORT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

/** Lays out a self-contained page in a hidden window that runs no script. */
export async function printPdf(html: string): Promise<Uint8Array> {
  const window = new BrowserWindow({
    show: false,
    webPreferences: { ...SANDBOXED, javascript: false, partition: randomUUID() },
  });
  const { protocol } = window.webContents.session;
  protocol.handle(SCHEME, () => respond(html, 'text/html; charset=utf-8', REPORT_POLICY));
  try {
    await window.loadURL(`${SCHEME}://report/`);
    return await window.webContents.printToPDF({ pageSize: 'A4', printBackground: true });
  } finally {
    protocol.unhandle(SCHEME);
    window.destroy();
  }
}

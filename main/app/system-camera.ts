import { type Session, session, WebContentsView } from 'electron';
import { VeilmarkError } from '../../shared/errors.ts';
import type { CameraHost } from '../sensors/system-camera.ts';
import { respond, SCHEME } from './protocol.ts';
import { SANDBOXED } from './security.ts';
import { type CameraPage, createCameraPage } from './system-camera-page.ts';

const PARTITION = 'camera';
/** The page goes soon after its last use, and with it whatever frames its memory still holds. */
const IDLE_MS = 15_000;

interface OpenPage {
  view: WebContentsView;
  loaded: Promise<unknown>;
  idle: NodeJS.Timeout;
  /** A call to a page that has gone never settles by itself. */
  abandonCalls: Set<(reason: Error) => void>;
}

let page: OpenPage | null = null;

/** This partition alone may use a camera, and never a microphone. It serves one empty page. */
function cameraPartition(): Session {
  const partition = session.fromPartition(PARTITION);
  if (partition.protocol.isProtocolHandled(SCHEME)) return partition;
  partition.protocol.handle(SCHEME, () => respond('', 'text/html'));
  partition.setPermissionCheckHandler(
    (_contents, permission, _origin, { mediaType }) =>
      permission === 'media' && mediaType === 'video',
  );
  partition.setPermissionRequestHandler((_contents, _permission, answer, details) =>
    answer('mediaTypes' in details && details.mediaTypes?.join() === 'video'),
  );
  return partition;
}

function openPage(): OpenPage {
  const view = new WebContentsView({
    webPreferences: { ...SANDBOXED, session: cameraPartition(), backgroundThrottling: false },
  });
  const contents = view.webContents;
  const script = `void (self.camera = (${String(createCameraPage)})())`;
  const loaded = contents
    .loadURL(`${SCHEME}://camera/`)
    .then(() => contents.executeJavaScript(script));
  contents.once('render-process-gone', dropPage);
  return { view, loaded, idle: setTimeout(dropPage, IDLE_MS), abandonCalls: new Set() };
}

function dropPage(): void {
  if (!page) return;
  const { view, idle, abandonCalls } = page;
  page = null;
  clearTimeout(idle);
  for (const abandon of abandonCalls) abandon(new VeilmarkError('sensor-silent'));
  view.webContents.off('render-process-gone', dropPage).close();
}

function inPage<Method extends keyof CameraPage>(
  method: Method,
  ...args: Parameters<CameraPage[Method]>
): Promise<Awaited<ReturnType<CameraPage[Method]>>> {
  const { view, loaded, idle, abandonCalls } = (page ??= openPage());
  idle.refresh();
  return new Promise((resolve, reject) => {
    abandonCalls.add(reject);
    void loaded
      .then(() =>
        view.webContents.executeJavaScript(`camera.${method}(...${JSON.stringify(args)})`),
      )
      .then(resolve, reject)
      .finally(() => abandonCalls.delete(reject));
  });
}

export const systemCamera: CameraHost = {
  list: () => inPage('list'),
  read: (label) => inPage('read', label),
  close: () => inPage('close'),
};

// The part of electron-builder's configuration that takes code: which Electron, and its fuses.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { flipFuses, FuseV1Options as Fuse, FuseVersion } from '@electron/fuses';
import { findElectron } from '../bin/runtime.js';
import { ensureBuilt } from '../scripts/checkout.js';

// docs/install.md gives the reason for each.
const FUSES = {
  [Fuse.RunAsNode]: true,
  [Fuse.EnableCookieEncryption]: false,
  [Fuse.EnableNodeOptionsEnvironmentVariable]: false,
  [Fuse.EnableNodeCliInspectArguments]: false,
  [Fuse.EnableEmbeddedAsarIntegrityValidation]: true,
  [Fuse.OnlyLoadAppFromAsar]: true,
  [Fuse.LoadBrowserProcessSpecificV8Snapshot]: false,
  [Fuse.GrantFileProtocolExtraPrivileges]: false,
  [Fuse.WasmTrapHandlers]: true,
};

/** The runtime that the tests ran on is the one that ships. */
const electronDist = findElectron().replace(/[/\\](Electron\.app.*|electron(\.exe)?)$/, '');

function beforePack({ electronPlatformName }) {
  if (electronPlatformName !== process.platform) {
    throw new Error('Build each system’s package on that system, which has its USB module.');
  }
  ensureBuilt();
}

/** electron-builder's own `electronFuses` knows only the first eight. */
async function afterPack({ appOutDir, packager, electronPlatformName: platform }) {
  rmSync(join(packager.getResourcesDir(appOutDir), 'default_app.asar'), { force: true });
  const name = packager.executableName ?? packager.appInfo.productFilename;
  const extension = { darwin: '.app', win32: '.exe', linux: '' }[platform];
  await flipFuses(join(appOutDir, name + extension), {
    version: FuseVersion.V1,
    strictlyRequireAllFuses: true,
    resetAdHocDarwinSignature: platform === 'darwin',
    ...FUSES,
  });
}

export default {
  electronDist,
  electronVersion: readFileSync(join(electronDist, 'version'), 'utf8').replace(/^v/, '').trim(),
  beforePack,
  afterPack,
};

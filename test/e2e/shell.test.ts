import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ADMINISTRATOR, TestWindow, windowCommand } from '../support/window.ts';

let window: TestWindow;
beforeAll(async () => {
  window = await TestWindow.desk();
});
afterAll(() => window[Symbol.asyncDispose]());

const leaveMark = () => window.page.evaluate(() => (globalThis.mark = 'a name'));
const mark = () => window.page.evaluate(() => globalThis.mark);

test('the page reaches nothing of Node, and only two functions of the bridge', async () => {
  const reach = await window.page.evaluate(() => ({
    node: ['require', 'process', 'Buffer'].filter((name) => name in globalThis),
    bridge: Object.keys(globalThis.veilmark),
  }));
  expect(reach).toEqual({ node: [], bridge: ['call', 'listen'] });
});

test('markup that got into the page could run no script', async () => {
  const blocked = await window.page.evaluate(() => {
    const violation = new Promise((resolve) =>
      addEventListener('securitypolicyviolation', (event) => resolve(event.violatedDirective)),
    );
    document.head.append(Object.assign(document.createElement('script'), { text: 'mark = 1' }));
    return violation;
  });
  expect([blocked, await mark()]).toEqual(['script-src-elem', undefined]);
});

test('a call outside the contract, or with the wrong input, is refused', async () => {
  await expect(window.call('constructor', {})).rejects.toMatchObject({ code: 'call-refused' });
  await expect(window.call('shell.fullScreen', { on: 1 })).rejects.toMatchObject({
    code: 'invalid-input',
  });
});

test('a path is honoured only after a dialog gave it', async () => {
  const file = join(window.home, 'people.csv');
  await expect(window.call('people.export', { file })).rejects.toMatchObject({
    code: 'path-not-granted',
  });
  expect(existsSync(file)).toBe(false);

  await window.answerDialogs(file);
  await window.press('Export');
  await window.sees('Exported 0 people.');
  expect(existsSync(file)).toBe(true);
});

test('permissions are denied', async () => {
  const states = await window.page.evaluate(() =>
    Promise.all(
      ['camera', 'microphone', 'geolocation', 'notifications', 'clipboard-read'].map(
        async (name) => (await navigator.permissions.query({ name })).state,
      ),
    ),
  );
  expect(new Set(states)).toEqual(new Set(['denied']));
});

test('a second window on the same registry says so and leaves the first as it was', async () => {
  const { env, args } = windowCommand(window.home, window.registry);
  const second = spawn(process.execPath, args, { env });
  const [message, [status]] = await Promise.all([text(second.stderr), once(second, 'exit')]);
  expect(message).toContain(`already has a window open on “${window.registry}”`);
  expect(status).toBe(2);
  expect(await window.call('session.status', {})).toMatchObject({ state: 'unlocked' });
});

test('locking gives a fresh page, and a wrong passphrase does not unlock it', async () => {
  await leaveMark();
  await window.page.keyboard.press('Control+l');
  await window.field('Operator').fill(ADMINISTRATOR.operator);
  expect(await mark()).toBeUndefined();

  await window.field('Passphrase').fill('not the passphrase');
  await window.press('Unlock');
  await window.page.getByRole('alert').waitFor();
  await expect(window.call('people.list', {})).rejects.toMatchObject({ code: 'locked' });
  await window.unlock();
});

test('the desk locks when the computer sleeps', async () => {
  await window.app.evaluate(({ powerMonitor }) => powerMonitor.emit('suspend'));
  await window.sees('locked itself when the computer went to sleep');
  expect(await window.call('session.status', {})).toMatchObject({ state: 'locked' });
  await window.unlock();
});

test('the desk locks after the policy’s idle time, which a key starts again and a hover does not', async () => {
  const letPass = async (minutes: number) => {
    await window.app.evaluate((_electron, minutes) => {
      const now = performance.now.bind(performance);
      performance.now = () => now() + minutes * 60_000;
    }, minutes);
  };
  await window.call('policy.set', { idleLockMinutes: 5 });
  await letPass(4);
  await window.page.keyboard.press('Tab');
  await letPass(4);
  await window.page.waitForTimeout(2500);
  expect(await window.call('session.status', {})).toMatchObject({ state: 'unlocked' });

  // The system sends this by itself when a pop-up closes over a resting pointer.
  await window.page.mouse.move(640, 360);
  await letPass(2);
  await window.sees('locked itself because nobody was using it');
  await window.unlock();
});

test('a crashed session thread comes back locked, with a message', async () => {
  await window.app.evaluate(async () => {
    // The next call to the session's thread gives the thread away.
    const { Worker } = process.getBuiltinModule('node:worker_threads');
    const { ref } = Worker.prototype;
    Worker.prototype.ref = function () {
      Worker.prototype.ref = ref;
      void this.terminate();
    };
  });
  await window.page.keyboard.press('Control+2');
  await window.sees('stopped unexpectedly and has restarted');
  await window.unlock();
});

test('a crashed page comes back locked, with a message', async () => {
  // Playwright cannot follow a page through a crash, so the main process reads the new one.
  const inPage = (script: string) =>
    window.app.evaluate(
      ({ BrowserWindow }, script) =>
        BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(script),
      script,
    );
  await window.app.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const reloaded = new Promise((resolve) => webContents.once('did-finish-load', resolve));
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await reloaded;
  });
  await expect
    .poll(() => inPage('document.body.innerText'), { timeout: 30_000 })
    .toContain('stopped unexpectedly and has restarted');
  expect(await inPage('veilmark.call("people.list", {})')).toMatchObject({
    fault: { code: 'locked' },
  });
});

test('the application opens no connection, even when its page tries to', async () => {
  let connections = 0;
  await using server = createServer((socket) => {
    connections++;
    socket.destroy();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;

  const netLog = join(window.home, 'net-log.json');
  await using offline = await TestWindow.desk({}, { args: [`--log-net-log=${netLog}`] });
  await offline.page.getByRole('searchbox').pressSequentially('mispeled wrds ');
  const fromPage = await offline.page.evaluate(async (url) => {
    const fetched = await fetch(url, { mode: 'no-cors' }).catch(() => null);
    const opened = open(url);
    location.href = url;
    return { fetched, opened };
  }, url);
  const fromSession = await offline.app.evaluate(
    ({ BrowserWindow }, url) =>
      BrowserWindow.getAllWindows()[0]
        .webContents.session.fetch(url)
        .catch(({ message }) => message),
    url,
  );
  expect(fromPage).toEqual({ fetched: null, opened: null });
  expect(fromSession).toBe('net::ERR_BLOCKED_BY_CLIENT');
  expect(offline.page.url()).toBe('veilmark://app/');
  await offline.close();

  const { constants, events } = JSON.parse(readFileSync(netLog, 'utf8'));
  const names = Object.keys(constants.logEventTypes);
  const happened = names.filter((name) =>
    events.some(({ type }) => type === constants.logEventTypes[name]),
  );
  const isTraffic = (name: string) =>
    /^(TCP_CONNECT|UDP_CONNECT|HOST_RESOLVER|URL_REQUEST_START)/.test(name);
  expect(names.some(isTraffic)).toBe(true);
  expect(happened.filter(isTraffic)).toEqual([]);
  expect(connections).toBe(0);
});

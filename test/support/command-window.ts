import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright';
import { onTestFinished } from 'vitest';
import { TestWindow } from './window.ts';

/**
 * The window that a `veilmark` command opens. Playwright's own launcher needs Node's inspector,
 * which the packaged application has fused off, so this window has a `page` and no `app`.
 */
export async function openWindow([command, ...words]: string[], options) {
  const args = [...words, 'window', '--remote-debugging-port=0'];
  const child = spawn(command, args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(child, 'exit');
  onTestFinished(() => void child.kill());
  const said = [];
  for await (const line of createInterface(child.stderr)) {
    said.push(line);
    const address = /ws:\/\/127\.0\.0\.1:\S+/.exec(line)?.[0];
    if (!address) continue;
    child.stderr.resume();
    const [context] = (await chromium.connectOverCDP(address)).contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    page.setDefaultTimeout(120_000);
    const quit = () => page.close().then(async () => (await exited)[0]);
    return { window: Object.assign(new TestWindow(), { page }), quit };
  }
  throw new Error(`The window did not open:\n${said.join('\n')}`);
}

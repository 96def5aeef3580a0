// What a new user does with an installed `veilmark`, on the command line and in the window.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect } from 'vitest';
import { root } from '../../bin/launch.js';
import { openWindow } from '../support/command-window.ts';
import { scratchFolder } from '../support/desk.ts';
import { syntheticFile } from '../support/images.ts';
import { captureSite, claim, startEnrolling, verdict, verify } from '../support/officer.ts';
import { ADMINISTRATOR } from '../support/window.ts';

/** This shell's environment, without what the checkout and the test runner put into it. */
export const USER_ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(ELECTRON_RUN_AS_NODE|NODE_ENV|INIT_CWD|VITEST|VEILMARK_)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(':')
    .filter((folder) => !folder.startsWith(root))
    .join(':'),
};

export async function enrollVerifyAndRevoke(command: string) {
  const cwd = scratchFolder();
  const env = {
    ...USER_ENV,
    XDG_CONFIG_HOME: join(cwd, 'config'),
    VEILMARK_REGISTRY: join(cwd, 'registry'),
    VEILMARK_OPERATOR: ADMINISTRATOR.operator,
    VEILMARK_PASSPHRASE: ADMINISTRATOR.passphrase,
  };
  function veilmark(words: string, ...files: string[]) {
    const args = [...words.split(' '), ...files, '--json'];
    const { status, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: 'utf8' });
    expect(stdout, stderr).toMatch(/^\{/);
    return { ...JSON.parse(stdout), exit: status };
  }
  const finger = (subject, take) => syntheticFile(cwd, 'left-index', subject, take);
  const eye = (subject, take) => syntheticFile(cwd, 'left-eye', subject, take);

  expect(veilmark('init').recoveryKey).toBeTruthy();
  const enrolled = veilmark('enroll --person P-1 --consent --site left-index', finger(1, 0));
  expect(enrolled).toMatchObject({ outcome: 'enrolled', exit: 0 });
  const check = (file) => veilmark('verify --person P-1 --site left-index', file);
  expect(check(finger(1, 1))).toMatchObject({ outcome: 'match', exit: 0 });
  expect(check(finger(2, 1))).toMatchObject({ outcome: 'no-match', exit: 1 });
  expect(veilmark('revoke --person P-1 --reason left').revoked).toBeGreaterThan(0);
  expect(check(finger(1, 1)).exit).toBe(2);
  expect(veilmark('policy set enroll-sites left-eye').exit).toBe(0);

  const { window, quit } = await openWindow([command], { cwd, env });
  await window.unlock();
  await startEnrolling(window, 'P-2', 'Second');
  await captureSite(window, [eye(3, 0)]);
  await window.press('Enroll');
  await window.sees('Second is enrolled');
  expect(await verify(window, 'P-2', eye(3, 1))).toBe('Match');
  await window.call('revoke.person', { person: 'P-2', reason: 'Left' });
  await claim(window, 'P-2');
  expect(await verdict(window)).toBe('Refused');
  expect(await quit()).toBe(0);

  expect(veilmark('audit')).toMatchObject({ findings: [], exit: 0 });
}

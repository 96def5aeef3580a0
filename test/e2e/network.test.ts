import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../bin/launch.js';
import { openWindow } from '../support/command-window.ts';
import { PASSPHRASE, TestDesk } from '../support/desk.ts';
import { SbiService } from '../support/sensors/sbi-service.ts';
import { presenting } from '../support/sensors/scene.ts';
import { windowCommand } from '../support/window.ts';

/** Node, Chromium and the C library all make one of these before they send, over UDP too. */
const ADDRESSING_CALLS = 'bind,connect';

/** Every system call in a trace that names an Internet address, as `connect 127.0.0.1:80`. */
function socketCalls(trace: string) {
  const calls = readFileSync(trace, 'utf8')
    .split('\n')
    .filter((line) => line.includes('sa_family=AF_INET'))
    .map((line) => {
      const [, call] = / (\w+)\(/.exec(line);
      return `${call} ${/"(.*?)"/.exec(line)[1]}:${/htons\((\d+)/.exec(line)[1]}`;
    });
  return [...new Set(calls)];
}

test.runIf(process.platform === 'linux')(
  'no process or thread opens a connection, but to an SBI service that was turned on',
  async () => {
    await using service = await SbiService.start();
    const desk = await TestDesk.create();
    await desk.session.close();

    const trace = join(desk.scratch, 'trace');
    const strace = [
      'strace',
      '-f',
      '--seccomp-bpf',
      '-e',
      `trace=${ADDRESSING_CALLS}`,
      '-o',
      trace,
    ];
    const { env } = windowCommand(desk.scratch, desk.folder);
    const { window, quit } = await openWindow([...strace, 'node', join(root, 'bin/veilmark.js')], {
      env: {
        ...env,
        VEILMARK_REGISTRY: desk.folder,
        ELECTRON_OVERRIDE_DIST_PATH: join(process.execPath, '..'),
      },
    });
    await window.unlock({ operator: 'admin', passphrase: PASSPHRASE });
    await window.goTo('Sensors');
    await window.sees('SBI discovery is off.');
    await window.call('audit.run', {});
    // The one socket is Chromium's debugging port, through which this test drives the window.
    const ofTheTest = ['bind 127.0.0.1:0'];
    expect(socketCalls(trace)).toEqual(ofTheTest);

    service.scenes.Left = presenting('ada', 'left-eye');
    await window.call('sensors.setSbiPorts', { ports: service.ports });
    await window.call('sensors.approve', { sensor: 'sbi:IS7-0042' });
    const presentation = { sensor: 'sbi:IS7-0042', site: 'left-eye', timeoutSeconds: null };
    const live = await window.call('live.start', presentation);
    let capture;
    while (!capture) ({ capture } = await window.call('live.next', live));
    await window.call('live.stop', live);
    const enrollment = { person: 'P-1', consent: { givenBy: 'person' }, captures: [capture.id] };
    expect((await window.call('enroll.submit', enrollment)).outcome).toBe('enrolled');
    expect(await quit()).toBe(0);
    expect(socketCalls(trace)).toEqual([...ofTheTest, `connect 127.0.0.1:${service.ports.first}`]);
  },
);

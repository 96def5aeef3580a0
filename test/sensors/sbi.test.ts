import { expect, test } from 'vitest';
import { drawSite } from '../../main/sensors/simulated.ts';
import { sbiSensors } from '../../main/sensors/sbi/sbi.ts';
import { readSample } from '../../main/workers/read-sample.ts';
import { faultOf, framesFrom, samePicture } from '../support/sensors/frames.ts';
import { deviceKey, SbiService } from '../support/sensors/sbi-service.ts';

const eyes = { Left: drawSite('ada', 'left-eye', '1'), Right: drawSite('ada', 'right-eye', '1') };
const otherKey = await deviceKey('Another program');

async function start(fields = {}) {
  const scenes = { Left: () => eyes.Left, Right: () => eyes.Right };
  return Object.assign(await SbiService.start(), { scenes, captureMs: 0 }, fields);
}
const sensorOf = async (service) => (await sbiSensors(service.ports))[0];
const captures = ({ requests }) => requests.filter(({ line }) => line.startsWith('RCAPTURE'));
const eachEntry = (change) => (reply) => ({ biometrics: reply.biometrics.map(change) });

test('discovery gives the scanner and its certificate, and ignores the callback address', async () => {
  await using service = await start();
  expect((await sensorOf(service)).identity).toEqual({
    id: 'sbi:IS7-0042',
    driver: 'sbi',
    name: 'Emulated IS7',
    modality: 'iris',
    certificate: { fingerprint: service.key.fingerprint, subject: 'CN=Iris scanner 7' },
    problem: null,
  });
  expect(service.requests.map(({ line }) => line)).toEqual([
    'MOSIPDISC /device',
    'MOSIPDINFO /info',
  ]);
  expect(service.requests[0].head).toContain('EXT: Veilmark');
});

test.each([
  ['either eye', ['1', '2', '3'], 2],
  ['only both eyes at once', [3], 3],
  ['one eye, not knowing which', [0], 0],
])('a scanner of %s gives the eye asked for', async (_, deviceSubId, asked) => {
  await using service = await start({ info: { deviceSubId } });
  const [{ kind, sample }] = await framesFrom(await sensorOf(service), 1, { site: 'right-eye' });
  const image = await readSample(sample, { modality: 'iris', site: 'right-eye' });
  expect([kind, samePicture(image, eyes.Right)]).toEqual(['still', true]);
  expect(captures(service)[0].body.bio[0].deviceSubId).toBe(asked);
});

test('each capture continues the hash chain, which an empty time-out leaves alone', async () => {
  const hashes = [];
  await using service = await start({
    tamper: eachEntry((entry) => (hashes.push(entry.hash), entry)),
  });
  const sensor = await sensorOf(service);
  const frames = await framesFrom(sensor, 3, {}, ({ kind }) => {
    if (kind !== 'preview') service.failure = kind === 'still' ? '701' : null;
  });
  expect(frames.map(({ kind }) => kind)).toEqual(['still', 'absent', 'still']);
  expect(captures(service).map(({ body }) => body.bio[0].previousHash)).toEqual([
    'E3B0C44298FC1C149AFBF4C8996FB92427AE41E4649B934CA495991B7852B855',
    hashes[0],
    hashes[0],
  ]);
});

test('previews arrive while the device waits, and decode', async () => {
  await using service = await start({ captureMs: 600 });
  const seen = [];
  await framesFrom(await sensorOf(service), 1, {}, (frame) => seen.push(frame));
  expect(seen[0].kind).toBe('preview');
  expect((await readSample(seen[0].sample, { modality: 'iris' })).width).toBe(320);
});

test('the 2020 draft’s names are understood', async () => {
  await using service = await start({
    info: { deviceSubId: [3] },
    data: { bioSubType: 'L_IRIS' },
    tamper: eachEntry((entry) => ({ ...entry, error: { errorcode: '0' } })),
  });
  const sensor = await sensorOf(service);
  expect((await framesFrom(sensor, 1))[0].kind).toBe('still');
  service.tamper = () => ({ biometrics: [{ error: { errorcode: '111' } }] });
  expect(await faultOf(framesFrom(sensor, 1))).toBe('sensor-busy');
});

const resigned = (change) =>
  eachEntry((entry) => ({ ...entry, data: change(entry.data.split('.')).join('.') }));
const unsigned = ([header, payload]) => {
  const fields = { ...JSON.parse(Buffer.from(header, 'base64url')), alg: 'none' };
  return [Buffer.from(JSON.stringify(fields)).toString('base64url'), payload, ''];
};

test.each([
  ['another key', { key: otherKey }, 'sensor-certificate'],
  [
    'altered data',
    { tamper: resigned(([a, b, c]) => [a, `${b.slice(0, -8)}AAAA${b.slice(-4)}`, c]) },
    'sensor-signature',
  ],
  ['no signature', { tamper: resigned(unsigned) }, 'sensor-signature'],
  [
    'a broken chain',
    { tamper: eachEntry((entry) => ({ ...entry, hash: 'AB'.repeat(32) })) },
    'sensor-signature',
  ],
  ['an earlier request’s answer', { data: { transactionId: '1000000000' } }, 'sensor-signature'],
  ['the other eye', { data: { bioSubType: 'Right' } }, 'sensor-other-eye'],
  ['a busy device', { failure: '703' }, 'sensor-busy'],
  ['an unplugged device', { failure: '106' }, 'sensor-unplugged'],
  ['the maker’s own error', { failure: '512' }, 'sensor-refused'],
  ['half a reply', { tamper: (reply) => JSON.stringify(reply).slice(0, 900) }, 'sensor-protocol'],
  ['an empty reply', { tamper: () => ({}) }, 'sensor-protocol'],
  [
    'an oversized reply',
    { tamper: (reply) => ' '.repeat(9 << 20) + JSON.stringify(reply) },
    'sensor-protocol',
  ],
  ['no reply', { tamper: () => null }, 'sensor-silent'],
])('a capture with %s is refused, and the next good one is taken', async (_, fields, code) => {
  await using service = await start();
  const sensor = await sensorOf(service);
  const sound = Object.fromEntries(Object.keys(fields).map((name) => [name, service[name]]));
  Object.assign(service, fields);
  expect(await faultOf(framesFrom(sensor, 1))).toBe(code);
  Object.assign(service, sound);
  expect((await framesFrom(sensor, 1))[0].kind).toBe('still');
});

test('a service that stops is reported, and works when it is back', async () => {
  await using service = await start();
  const sensor = await sensorOf(service);
  service.tamper = () => (void service[Symbol.asyncDispose](), null);
  expect(await faultOf(framesFrom(sensor, 1))).toBe('sensor-service');
  service.tamper = (reply) => reply;
  await service.listen();
  expect((await framesFrom(sensor, 1))[0].kind).toBe('still');
});

test.each([
  [{ deviceStatus: 'Not Registered' }, 'sensor-unregistered'],
  [{ deviceStatus: 'Not Ready' }, 'sensor-not-ready'],
  [{ purpose: 'Auth' }, 'sensor-auth-only'],
])('a device with %o is listed as %s', async (info, code) => {
  await using service = await start({ info });
  expect((await sensorOf(service)).identity.problem.code).toBe(code);
});

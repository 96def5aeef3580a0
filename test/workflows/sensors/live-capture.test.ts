import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { drawEye } from '../../../main/biometrics/synthetic/eye.ts';
import { drawSite, withNoise } from '../../../main/sensors/simulated.ts';
import { startEngine } from '../../../main/workers/engine.ts';
import { SensorHistory } from '../../../main/workflows/sensors/history.ts';
import { LiveCapture } from '../../../main/workflows/sensors/live-capture.ts';
import { SensorSetup } from '../../../shared/sensors.ts';
import { faultOf, samePicture } from '../../support/sensors/frames.ts';
import { framed } from '../../support/sensors/scene.ts';

const engine = startEngine();
afterAll(() => engine.close());

const eye = (capture = '1') => withNoise(drawSite('ada', 'left-eye', capture));
const blank = framed(null, 320, 280);
const frameOf = (image, kind = 'video') => ({ kind, sample: { image } });

/** A live capture on a sensor whose frames the test hands in one by one. */
function watch({
  history = new SensorHistory(),
  timeoutSeconds = null,
  inspector = engine,
  ...setup
} = {}) {
  const fault = Promise.withResolvers();
  let request;
  const sensor = {
    stream(given) {
      (request = given).signal.addEventListener('abort', fault.resolve);
      return fault.promise;
    },
  };
  const live = new LiveCapture({
    sensor,
    engine: inspector,
    history,
    timeoutSeconds,
    site: 'left-eye',
    setup: SensorSetup.parse({ modality: 'iris', ...setup }),
  });
  async function step(frame) {
    request.deliver(frame.kind ? frame : frameOf(frame));
    const result = await live.next();
    if (result.take) live.noteTaken(result.inspection);
    return result;
  }
  return {
    live,
    request,
    step,
    fail: fault.reject,
    /** What each frame led to: `take`, or else its prompt. */
    async show(...frames) {
      const outcomes = [];
      for (const frame of frames) outcomes.push(await step(frame));
      return outcomes.map(({ take, prompt }) => (take ? 'take' : prompt));
    },
    async untilTaken(next) {
      for (let count = 0; count < 20; count++) {
        const { take } = await step(next());
        if (take) return take;
      }
      throw new Error('Nothing was taken');
    },
    [Symbol.asyncDispose]: () => live.stop(),
  };
}

test('poor frames get advice, and the best of the good ones is taken', async () => {
  const passing = [];
  for (const openness of [1, 0.9, 0.8, 0.7, 0.6]) {
    const image = drawEye('ada', '1', { openness });
    const { score, retake } = (await engine.inspect({ image }, 'iris')).quality;
    if (!retake) passing.push({ image, score });
  }
  passing.sort((a, b) => a.score - b.score);
  const [worse, best] = [passing[0].image, passing.at(-1).image];
  await using sensor = watch();
  expect(await sensor.show(blank, worse)).toEqual(['adjust', 'hold']);
  const rest = [best];
  const taken = await sensor.untilTaken(() => rest.pop() ?? withNoise(worse));
  expect(samePicture(taken.image, best)).toBe(true);
});

test('after a sample, the next waits for a lift or a changed picture', async () => {
  await using sensor = watch();
  await sensor.untilTaken(eye);
  const brighter = { ...eye(), pixels: eye().pixels.map((grey) => Math.min(grey + 8, 255)) };
  expect(await sensor.show(eye(), eye(), brighter, eye())).toEqual(Array(4).fill('lift'));
  expect(await sensor.show({ kind: 'absent' }, eye())).toEqual(['present', 'hold']);
  await sensor.untilTaken(eye);
  expect(await sensor.show(eye(), eye('2'))).toEqual(['lift', 'hold']);
});

test('a presentation held through a restart of the sensor is still the same one', async () => {
  const history = new SensorHistory();
  await using first = watch({ history });
  await first.untilTaken(eye);
  await using second = watch({ history });
  expect(await second.show(eye())).toEqual(['lift']);
});

test('a frozen picture is never taken, by hand or otherwise, and is named as the fault', async () => {
  const frozen = eye();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  await using sensor = watch({ timeoutSeconds: 4 });
  expect(await sensor.show(frozen, frozen, frozen)).not.toContain('take');
  sensor.live.takeNext();
  vi.advanceTimersByTime(1100);
  expect(await sensor.show(frozen)).toEqual(['frozen']);
  vi.advanceTimersByTime(3000);
  expect(await faultOf(sensor.live.next())).toBe('sensor-frozen');
});

test('a still is taken at once, but not when it is sent again after a lift', async () => {
  const still = frameOf(eye(), 'still');
  await using sensor = watch();
  expect(await sensor.show(still, { kind: 'absent' }, still)).toEqual(['take', 'present', 'hold']);
});

test('a preview is never taken, and cannot displace a still', async () => {
  await using sensor = watch();
  sensor.live.takeNext();
  expect(await sensor.show(...[1, 2, 3].map(() => frameOf(eye(), 'preview')))).not.toContain(
    'take',
  );
  sensor.request.deliver(frameOf(eye(), 'still'));
  expect(await sensor.show(frameOf(blank, 'preview'))).toEqual(['take']);
});

test('the manual button takes the next frame, poor or unmoved', async () => {
  await using sensor = watch();
  await sensor.untilTaken(eye);
  for (const frame of [eye(), blank]) {
    sensor.live.takeNext();
    expect(await sensor.show(frame)).toEqual(['take']);
  }
});

test('of frames that come faster than they are looked at, only the newest is seen', async () => {
  await using sensor = watch();
  for (let count = 0; count < 100; count++) sensor.request.deliver(frameOf(blank));
  expect(await sensor.show(eye(), { kind: 'absent' })).toEqual(['hold', 'present']);
});

test('frames that come during a slow inspection are shown under the last findings, in order', async () => {
  let gate = Promise.resolve();
  let inspections = 0;
  const inspect = (...args) => (inspections++, gate.then(() => engine.inspect(...args)));
  await using sensor = watch({ inspector: { inspect } });
  const { boundaries } = (await sensor.step(eye())).inspection;
  const opened = Promise.withResolvers();
  gate = opened.promise;

  sensor.request.deliver(frameOf(blank));
  const waiting = sensor.live.next();
  await vi.waitUntil(() => inspections === 2, { timeout: 60_000 });
  const newer = eye('2');
  sensor.request.deliver(frameOf(newer));
  const ahead = await waiting;
  expect(ahead.inspection.boundaries).toEqual(boundaries);
  expect([ahead.take, samePicture(ahead.inspection.preview, newer)]).toEqual([undefined, true]);

  opened.resolve();
  expect(samePicture((await sensor.live.next()).inspection.preview, newer)).toBe(true);
});

test('frames are turned as approved before they are judged', async () => {
  await using sensor = watch({ turn: 90 });
  const { inspection } = await sensor.step(blank);
  expect(inspection.preview).toMatchObject({ width: 280, height: 320 });
});

test('a few damaged frames pass unnoticed, and a long run of them is a fault', async () => {
  await using sensor = watch();
  const damage = (count) =>
    Array.from({ length: count }, () => sensor.request.deliver({ kind: 'damaged' }));
  damage(10);
  sensor.request.deliver({
    kind: 'still',
    sample: { encoded: new Uint8Array([0xff, 0xd8, 0xff, 1]) },
  });
  expect(await sensor.show(eye())).toEqual(['hold']);
  damage(10);
  expect(await sensor.show(blank)).toEqual(['adjust']);
  damage(20);
  expect(await faultOf(sensor.live.next())).toBe('sensor-corrupt');
});

test('a time-out or the driver’s fault ends the wait, and lets go of the sensor', async () => {
  await using idle = watch({ timeoutSeconds: 0.05 });
  expect(await faultOf(idle.live.next())).toBe('capture-timeout');
  expect(idle.request.signal.aborted).toBe(true);

  await using broken = watch();
  broken.fail({ code: 'sensor-unplugged' });
  expect(await faultOf(broken.live.next())).toBe('sensor-unplugged');
});

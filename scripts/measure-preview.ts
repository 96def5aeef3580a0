// Keeps one live preview of an emulated 1280×960 USB camera running in the built application's
// window, and prints its rate, its time to capture and the memory of all processes each minute.
// npm run script -- measure-preview [MINUTES]
import { setTimeout as sleep } from 'node:timers/promises';
import { median } from 'simple-statistics';
import { startEnrolling } from '../test/support/officer.ts';
import { RemoteBus } from '../test/support/sensors/usb-bus.ts';
import { TestWindow } from '../test/support/window.ts';

const HOLD_SECONDS = 10;
const minutes = Number(process.argv[2] ?? 10);

using bus = new RemoteBus();
bus.set({ pika: {} });
await using desk = await TestWindow.desk({}, { env: bus.env });
await desk.call('sensors.approve', { sensor: 'uvc:2bc5:0c0b', modality: 'iris' });
await startEnrolling(desk, 'P-1');

const drawn = await desk.page.evaluateHandle(() => {
  const counter = { frames: 0 };
  const { putImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.putImageData = function (image: ImageData) {
    counter.frames++;
    Reflect.apply(putImageData, this, [image, 0, 0]);
  };
  return counter;
});
const framesDrawn = (): Promise<number> => drawn.evaluate(({ frames }) => frames);

const megabytesInUse = (): Promise<number> =>
  desk.app.evaluate(({ app }) =>
    app.getAppMetrics().reduce((sum, { memory }) => sum + memory.workingSetSize / 1000, 0),
  );

let presentations = 0;
for (let minute = 1; minute <= minutes; minute++) {
  const [began, framesBefore] = [performance.now(), await framesDrawn()];
  const waits: number[] = [];
  const megabytes: number[] = [];
  while (performance.now() - began < 60_000) {
    const presented = performance.now();
    bus.set({ pika: { subject: `person ${presentations++}`, site: 'left-eye', frames: 1e9 } });
    await desk.page.waitForFunction(() => document.body.innerText.includes('1 of 3 samples'));
    waits.push(Math.round(performance.now() - presented));
    await desk.press('Remove sample 1');
    for (let second = 0; second < HOLD_SECONDS; second++) {
      megabytes.push(await sleep(1000).then(megabytesInUse));
    }
  }
  const seconds = (performance.now() - began) / 1000;
  console.log(
    JSON.stringify({
      minute,
      framesASecond: Number((((await framesDrawn()) - framesBefore) / seconds).toFixed(1)),
      captureMs: { median: median(waits), worst: Math.max(...waits) },
      megabytes: Math.round(median(megabytes)),
    }),
  );
}

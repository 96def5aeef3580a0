// Runs live capture on an emulated 1280×960 USB camera, and prints its rate and memory each minute.
// ELECTRON_RUN_AS_NODE=1 npx electron --conditions=source scripts/measure-preview.ts [MINUTES]
import { median } from 'simple-statistics';
import { usbSensors } from '../main/sensors/usb.ts';
import { uvc } from '../main/sensors/uvc/uvc.ts';
import { startEngine } from '../main/workers/engine.ts';
import { SensorHistory } from '../main/workflows/sensors/history.ts';
import { LiveCapture } from '../main/workflows/sensors/live-capture.ts';
import { SensorSetup } from '../shared/sensors.ts';
import { presenting } from '../test/support/sensors/scene.ts';
import { emulatedBus } from '../test/support/sensors/usb-bus.ts';
import { UvcCamera } from '../test/support/sensors/uvc-camera.ts';
import { PIKA } from '../test/support/sensors/uvc-descriptors.ts';

const minutes = Number(process.argv[2] ?? 10);
const person = presenting('someone', 'left-eye', 60);
let presentedAt: number | null = null;
let away = true;

const camera = new UvcCamera(PIKA);
camera.scene = () => {
  const image = person();
  if (image && away) presentedAt = performance.now();
  away = !image;
  return image;
};
emulatedBus().plug(camera);

const engine = startEngine();
const live = new LiveCapture({
  sensor: (await usbSensors(uvc))[0],
  engine,
  history: new SensorHistory(),
  site: 'left-eye',
  setup: SensorSetup.parse({ modality: 'iris' }),
  timeoutSeconds: null,
});

for (let minute = 1; minute <= minutes; minute++) {
  const waits: number[] = [];
  const megabytes: number[] = [];
  for (const end = performance.now() + 60_000; performance.now() < end;) {
    const { take, inspection } = await live.next();
    megabytes.push(Math.round(process.memoryUsage.rss() / 1e6));
    if (!take) continue;
    const { features } = await engine.capture(take, 'left-eye');
    await engine.release(features ? [features] : []);
    live.noteTaken(inspection!);
    if (presentedAt) waits.push(Math.round(performance.now() - presentedAt));
    presentedAt = null;
  }
  const framesASecond = Number((megabytes.length / 60).toFixed(1));
  const captureMs = { median: median(waits), worst: Math.max(...waits) };
  console.log(JSON.stringify({ minute, framesASecond, captureMs, megabytes: median(megabytes) }));
}
await live.stop();
await engine.close();

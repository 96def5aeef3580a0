// Takes the pictures in docs/images from the demo, which holds synthetic people only.
// npm run script -- screenshots
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import {
  DitherMethod,
  ImageMagick,
  initializeImageMagick,
  MagickFormat,
  QuantizeSettings,
} from '@imagemagick/magick-wasm';
import {
  exportReceipt,
  importReceipt,
  nextVerdict,
  pair,
  scan,
} from '../test/support/attendant.ts';
import { claim, startEnrolling, verdict } from '../test/support/officer.ts';
import { TestWindow } from '../test/support/window.ts';

const folder = new URL('../docs/images/', import.meta.url);
mkdirSync(folder, { recursive: true });
await initializeImageMagick(
  readFileSync(new URL(import.meta.resolve('@imagemagick/magick-wasm/magick.wasm'))),
);

/** A palette more than halves the file, and looks the same. */
function reduceColours(file: string): void {
  const palette = Object.assign(new QuantizeSettings(), {
    ditherMethod: DitherMethod.No,
    colors: 256,
  });
  ImageMagick.read(readFileSync(file), (image) => {
    image.quantize(palette);
    image.strip();
    image.write(MagickFormat.Png, (bytes) => writeFileSync(file, bytes));
  });
}

async function shoot(window: TestWindow, name: string): Promise<void> {
  const file = fileURLToPath(new URL(`${name}.png`, folder));
  await window.page.mouse.move(0, 0);
  await window.screenshot(file);
  reduceColours(file);
}

await using desk = await TestWindow.launch();
await desk.prefer({ theme: 'light' });
await desk.press(/Try a demo/);
await desk.page.getByRole('table').waitFor();
await shoot(desk, 'people');

await startEnrolling(desk, 'D-100', 'Synthetic person 100');
await desk.press('Present');
await desk.sees('3 of 3 samples');
await shoot(desk, 'enroll');

await claim(desk, 'D-002');
await desk.press('Present');
await verdict(desk);
await shoot(desk, 'demo');

await claim(desk, 'D-003');
await desk.field('Eye or finger').selectOption('Right index finger');
await desk.press('Present');
await verdict(desk);
await shoot(desk, 'verify');

await desk.goTo('Revoke');
await shoot(desk, 'revoke');

await desk.call('groups.add', { group: 'North camp' });
await using station = await pair(desk, 'Main gate', { group: 'North camp' });
await importReceipt(desk, await exportReceipt(station));
await desk.call('revoke.person', { person: 'D-005', reason: 'Moved away' });
await desk.goTo('Stations');
await desk.sees('1 withdrawal');
await shoot(desk, 'stations');

await station.prefer({ theme: 'light' });
await scan(station, 'D-002');
await station.sees('Synthetic person 2');
await nextVerdict(station, () => station.press('Present'));
await shoot(station, 'station');

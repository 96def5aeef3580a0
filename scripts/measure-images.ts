// Times an image file of each size to its features, as a desk's engine reads it.
// npm run script -- measure-images
import { strictEqual } from 'node:assert';
import { ImageMagick, MagickFormat } from '@imagemagick/magick-wasm';
import { median } from 'simple-statistics';
import { startEngine } from '../main/workers/engine.ts';
import { range, timeEach } from '../main/workflows/bench/stopwatch.ts';
import { encodePng, syntheticImage } from '../test/support/images.ts';

const WIDTHS = [320, 640, 1600, 4000];
const SUBJECTS = 7;

const engine = startEngine();
await engine.warmUp();
for (const site of ['left-eye', 'left-index'] as const) {
  for (const format of [MagickFormat.Jpeg, MagickFormat.Png]) {
    for (const width of WIDTHS) {
      const files = range(SUBJECTS).map((subject) =>
        ImageMagick.read(encodePng(syntheticImage(site, subject, 0)), (image) => {
          image.resize(width, width);
          image.crop(width, (3 * width) / 4);
          return image.write(format, (file) => file.slice());
        }),
      );
      const times = await timeEach(files, async (encoded) =>
        strictEqual((await engine.capture({ encoded }, site)).quality.retake, null),
      );
      console.log(site, format, `${width} wide: ms`, median(times).toFixed(0));
    }
  }
}
await engine.close();

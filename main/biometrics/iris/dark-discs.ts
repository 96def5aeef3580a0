import type { GreyImage } from '../../../shared/capture.ts';
import { type Circle, TURN } from './contour.ts';
import { lookUp, shrink, withoutBrightSpots } from './grey-filters.ts';
import { type IrisKernel, roomFor, withKernel } from './iris-kernel.ts';

/** The search starts on a copy of about this many pixels, and halves it for each octave of radii. */
const SEARCH_PIXELS = 160 * 130;
const RADII = [4, 4.76, 5.66, 6.73];
const RIM = 1.2;
const RAYS = 24;
const MARGIN = 8;

/** Tones are logarithms, so that a step counts the same in light and in shade. */
export function toneOf(grey: number): number {
  return Math.log(1 + grey / 12);
}

const TONES = new Uint8ClampedArray(256).map((_, grey) => (255 * toneOf(grey)) / toneOf(255));

interface Disc extends Circle {
  contrast: number;
}

/** The likeliest pupils of any size, best first: discs that are darker than all around them. */
export function findDarkDiscs(image: GreyImage, count: number): Circle[] {
  let scale = Math.max(1, Math.round(Math.sqrt(image.pixels.length / SEARCH_PIXELS)));
  let level = withoutBrightSpots(shrink(image, scale), 2);
  const discs: Disc[] = [];
  while (Math.min(level.width, level.height) >= 2 * MARGIN) {
    for (const { x, y, radius, contrast } of discsIn(level)) {
      const [left, top] = [(x + 0.5) * scale - 0.5, (y + 0.5) * scale - 0.5];
      discs.push({ x: left, y: top, radius: radius * scale, contrast });
    }
    level = withoutBrightSpots(shrink(level, 2), 1);
    scale *= 2;
  }
  const distinct: Disc[] = [];
  for (const disc of discs.sort((a, b) => b.contrast - a.contrast)) {
    if (distinct.length < count && !distinct.some((other) => alike(disc, other)))
      distinct.push(disc);
  }
  return distinct;
}

function alike(a: Circle, b: Circle): boolean {
  const gap = Math.hypot(a.x - b.x, a.y - b.y) + Math.abs(a.radius - b.radius);
  return gap < 0.4 * Math.max(a.radius, b.radius);
}

/** The two best discs of each radius. */
function discsIn(image: GreyImage): Disc[] {
  const { width, height, pixels } = lookUp(image, TONES);
  // A black margin gives no contrast, so a pupil near the frame is judged on what shows of it.
  const stride = width + 2 * MARGIN;
  return withKernel((kernel) => {
    const tones = roomFor(kernel, stride * (height + 2 * MARGIN)) + MARGIN * stride + MARGIN;
    const contrasts = roomFor(kernel, 2 * width * height);
    const memory = new Uint8Array(kernel.buffer);
    for (let y = 0; y < height; y++)
      memory.set(pixels.subarray(y * width, (y + 1) * width), tones + y * stride);
    return RADII.flatMap((radius) => {
      const rays = kernel.load(rayOffsets(radius, stride));
      for (let y = 0; y < height; y++) {
        kernel.exports.discContrast(
          tones + y * stride,
          rays,
          RAYS,
          contrasts + 2 * y * width,
          width,
        );
      }
      return [0, 1].map(() => ({ radius, ...takePeak(kernel, contrasts, image) }));
    }).filter(({ contrast }) => contrast > 0);
  });
}

function rayOffsets(radius: number, stride: number): Int32Array {
  const distances = [radius / 2, radius - RIM, radius + RIM];
  return new Int32Array(RAYS * 3).map((_, at) => {
    const angle = (TURN * Math.floor(at / 3)) / RAYS;
    const distance = distances[at % 3];
    return Math.round(distance * Math.sin(angle)) * stride + Math.round(distance * Math.cos(angle));
  });
}

/** Returns the highest peak and flattens it. */
function takePeak(
  kernel: IrisKernel,
  address: number,
  { width, height }: GreyImage,
): Omit<Disc, 'radius'> {
  const contrasts = new Uint16Array(kernel.buffer, address, width * height);
  const peak = kernel.exports.peak(address, contrasts.length);
  const contrast = contrasts[peak];
  for (let row = -3; row <= 3; row++) {
    const centre = peak + row * width;
    contrasts.fill(0, Math.max(centre - 3, 0), Math.max(centre + 4, 0));
  }
  return { x: peak % width, y: Math.floor(peak / width), contrast };
}

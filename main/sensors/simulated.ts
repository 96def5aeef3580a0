import { randomInt, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { GreyImage } from '../../shared/capture.ts';
import { MODALITIES, modalityOf, type Site } from '../../shared/sites.ts';
import { drawEye } from '../biometrics/synthetic/eye.ts';
import { drawFinger } from '../biometrics/synthetic/finger.ts';
import type { Sensor, StreamRequest } from './sensor.ts';

const FRAME_MS = 33;
const FRAMES_A_PRESENTATION = 15;
const NOISY_PIXELS = 64;

/** One site of a synthetic person, as the simulated sensor shows it. */
export function drawSite(subject: string, site: Site, capture: string): GreyImage {
  const draw = modalityOf(site) === 'iris' ? drawEye : drawFinger;
  return draw(`${subject.toLowerCase()}/${site}`, capture);
}

/** No two frames of a real sensor are quite alike, and live capture refuses those that are. */
export function withNoise(image: GreyImage): GreyImage {
  const pixels = image.pixels.slice();
  for (let count = 0; count < NOISY_PIXELS; count++) pixels[randomInt(pixels.length)] ^= 8;
  return { ...image, pixels };
}

async function stream({ subject, site, signal, deliver }: StreamRequest): Promise<void> {
  for (;;) {
    const image = subject && drawSite(subject, site, randomUUID());
    for (let frame = 0; frame < FRAMES_A_PRESENTATION; frame++) {
      if (image) deliver({ kind: 'video', sample: { image: withNoise(image) } });
      await sleep(FRAME_MS, null, { signal });
    }
    deliver({ kind: 'absent' });
  }
}

export const simulatedSensors: Sensor[] = MODALITIES.map((modality) => ({
  identity: {
    id: `simulated:${modality}`,
    driver: 'simulated',
    name: `Simulated ${modality} sensor`,
    modality,
    certificate: null,
    problem: null,
  },
  stream,
}));

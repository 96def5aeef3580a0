import type { GreyImage, Sample } from '../../../shared/capture.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import type { Modality, Site } from '../../../shared/sites.ts';
import type { Codec } from './codec.ts';
import { type IrisRepresentation, isIrisRecord, parseIrisRecord } from './iris-record.ts';
import { checkDimensions, checkFileSize, WORKING_SIDE } from './limits.ts';
import { shrink } from './shrink.ts';

/** What a sample is offered as. A record that says otherwise is refused. */
export interface Offered {
  modality: Modality;
  site?: Site;
}

/** A new image, upright and of working size. The codec is loaded only if the sample needs it. */
export async function decodeSample(
  sample: Sample,
  offered: Offered,
  loadCodec: () => Promise<Codec>,
): Promise<GreyImage> {
  if ('image' in sample) return fromPixels(sample.image);
  checkFileSize(sample.encoded.length);
  if (!isIrisRecord(sample.encoded)) return (await loadCodec()).decode(sample.encoded);

  const eye = chooseEye(parseIrisRecord(sample.encoded), offered);
  const image = eye.raw ? fromPixels(rawPixels(eye)) : (await loadCodec()).decode(eye.image);
  // Reversing all the pixels flips both ways.
  if (eye.flippedDown) image.pixels.reverse();
  if (eye.flippedDown !== eye.flippedAcross) mirror(image);
  return image;
}

function fromPixels(image: GreyImage): GreyImage {
  const { width, height, pixels } = image;
  checkDimensions(width, height);
  const whole = [width, height].every((side) => Number.isInteger(side) && side > 0);
  if (!whole || pixels.length !== width * height) throw new VeilmarkError('image-damaged');
  return shrink(image, WORKING_SIDE);
}

function chooseEye(eyes: IrisRepresentation[], { modality, site }: Offered): IrisRepresentation {
  if (modality !== 'iris') throw new VeilmarkError('iris-record-as-finger');
  if (!site) return eyes[0];
  const chosen = eyes.find(({ eye }) => eye === site) ?? eyes.find(({ eye }) => eye === null);
  if (chosen) return chosen;
  throw new VeilmarkError('iris-record-other-eye', { eye: site === 'left-eye' ? 'right' : 'left' });
}

function rawPixels({ width, height, bitDepth, image }: IrisRepresentation): GreyImage {
  if (bitDepth <= 8) return { width, height, pixels: image };
  const pixels = new Uint8Array(image.length >> 1).map(
    (_, at) => ((image[2 * at] << 8) | image[2 * at + 1]) >> (bitDepth - 8),
  );
  return { width, height, pixels };
}

function mirror({ width, pixels }: GreyImage): void {
  for (let start = 0; start < pixels.length; start += width) {
    pixels.subarray(start, start + width).reverse();
  }
}

import type { GreyImage, Sample } from '../../../shared/capture.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import type { Modality, Site } from '../../../shared/sites.ts';
import { refuseBomb } from './bombs.ts';
import type { Codec } from './codec.ts';
import { type IrisRepresentation, isIrisRecord, parseIrisRecord } from './iris-record.ts';
import { checkDimensions, checkFileSize, WORKING_SIDE } from './limits.ts';
import { orient } from './orient.ts';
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
  const image =
    'image' in sample
      ? fromPixels(sample.image)
      : await fromFile(sample.encoded, offered, loadCodec);
  return orient(image, sample.orientation);
}

async function fromFile(
  file: Uint8Array,
  offered: Offered,
  loadCodec: () => Promise<Codec>,
): Promise<GreyImage> {
  checkFileSize(file.length);
  const decode = async (encoded: Uint8Array): Promise<GreyImage> => {
    await refuseBomb(encoded);
    return (await loadCodec()).decode(encoded);
  };
  if (!isIrisRecord(file)) return decode(file);

  const eye = chooseEye(parseIrisRecord(file), offered);
  const image = eye.raw ? fromPixels(rawPixels(eye)) : await decode(eye.image);
  const mirrored = eye.flippedDown !== eye.flippedAcross;
  return orient(image, { turn: eye.flippedDown ? 180 : 0, mirrored });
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

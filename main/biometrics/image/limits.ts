import { VeilmarkError } from '../../../shared/errors.ts';

export const MAX_IMAGE_MEGABYTES = 64;
/** Room for a 50-megapixel phone. */
const MAX_MEGAPIXELS = 52;
const MAX_SIDE = 16_000;

/** Larger images are shrunk to this before a pipeline sees them. */
export const WORKING_SIDE = 1280;

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_IMAGE_MEGABYTES * 2 ** 20) {
    throw new VeilmarkError('image-file-too-large', { megabytes: MAX_IMAGE_MEGABYTES });
  }
}

export function tooManyPixels(): VeilmarkError {
  return new VeilmarkError('image-too-large', { megapixels: MAX_MEGAPIXELS, side: MAX_SIDE });
}

export function checkDimensions(width: number, height: number): void {
  if (width * height > MAX_MEGAPIXELS * 1e6 || Math.max(width, height) > MAX_SIDE) {
    throw tooManyPixels();
  }
}

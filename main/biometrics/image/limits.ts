import { VeilmarkError } from '../../../shared/errors.ts';
import { LIMITS } from '../../../shared/limits.ts';

/** Larger images are shrunk to this before a pipeline sees them. */
export const WORKING_SIDE = 1280;

export function checkFileSize(bytes: number): void {
  if (bytes > LIMITS.imageMegabytes * 2 ** 20) {
    throw new VeilmarkError('image-file-too-large', { megabytes: LIMITS.imageMegabytes });
  }
}

export function tooManyPixels(): VeilmarkError {
  return new VeilmarkError('image-too-large', {
    megapixels: LIMITS.imageMegapixels,
    side: LIMITS.imageSide,
  });
}

export function checkDimensions(width: number, height: number): void {
  if (width * height > LIMITS.imageMegapixels * 1e6 || Math.max(width, height) > LIMITS.imageSide) {
    throw tooManyPixels();
  }
}

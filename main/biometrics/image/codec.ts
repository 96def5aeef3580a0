import {
  ColorSpace,
  FilterType,
  type IMagickImage,
  ImageMagick,
  initializeImageMagick,
  MagickFormat,
  MagickGeometry,
  MagickImage,
  MagickReadSettings,
  PixelIntensityMethod,
  ResourceLimits,
} from '@imagemagick/magick-wasm';
import type { GreyImage } from '../../../shared/capture.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import { formatOf } from './formats.ts';
import { checkDimensions, tooManyPixels, WORKING_SIDE } from './limits.ts';
import { shrunkSize } from './shrink.ts';

export interface Codec {
  /** An upright grey image no larger than the working size. */
  decode(file: Uint8Array): GreyImage;
  encodePng: (image: GreyImage) => Uint8Array;
}

/** ImageMagick only warns of these, and paints the missing part grey. */
const CUT_SHORT = /premature ?end|unexpected ?end|insufficient ?image ?data/i;

export async function createCodec(magickWasm: Uint8Array): Promise<Codec> {
  await initializeImageMagick(magickWasm);
  ResourceLimits.disk = 0n;
  // Enough for the largest image's pixels, and not for a TIFF that claims a vast tile.
  ResourceLimits.maxMemoryRequest = 256n << 20n;
  return { decode, encodePng };
}

function decode(file: Uint8Array): GreyImage {
  const format = formatOf(file);
  if (!format) throw new VeilmarkError(file.length === 0 ? 'image-empty' : 'image-format');
  const settings = new MagickReadSettings({ format, frameIndex: 0, frameCount: 1 });
  // Some sensors' software pads its BMP files.
  settings.setDefine('bmp:ignore-filesize', 'true');
  // Each text chunk may inflate to megabytes. This reads the first, where some editors keep EXIF.
  settings.setDefine('png:chunk-cache-max', '3');
  const image = MagickImage.create();
  image.onWarning = ({ error }) => {
    if (CUT_SHORT.test(error.message)) throw error;
  };
  try {
    image.ping(file, settings);
    checkDimensions(image.width, image.height);
    const { width, height, factor } = shrunkSize(image, WORKING_SIDE);
    if (factor > 1) settings.setDefine('jpeg:size', `${width}x${height}`);
    image.read(file, settings);
    if (factor > 1) image.resize(new MagickGeometry(`${width}x${height}!`), FilterType.Box);
    image.autoOrient();
    return toGrey(image);
  } catch (cause) {
    if (cause instanceof VeilmarkError) throw cause;
    if (/exceeds ?(user )?limit/i.test(String(cause))) throw tooManyPixels();
    throw new VeilmarkError('image-damaged', {}, { cause });
  } finally {
    image.dispose();
  }
}

function toGrey(image: IMagickImage): GreyImage {
  if (image.colorSpace !== ColorSpace.Gray && image.colorSpace !== ColorSpace.LinearGray) {
    image.colorSpace = ColorSpace.sRGB;
    image.grayscale(PixelIntensityMethod.Rec601Luma);
  }
  const { width, height } = image;
  const pixels = image.getPixels((all) => all.toByteArray(0, 0, width, height, 'R')!);
  return { width, height, pixels };
}

function encodePng({ width, height, pixels }: GreyImage): Uint8Array {
  const settings = new MagickReadSettings({ format: MagickFormat.Gray, width, height, depth: 8 });
  return ImageMagick.read(pixels, settings, (image) =>
    image.write(MagickFormat.Png, (file) => file.slice()),
  );
}

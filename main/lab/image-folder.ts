import { closeSync, openSync, readdirSync, readSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { VeilmarkError } from '../../shared/errors.ts';
import { LIMITS } from '../../shared/limits.ts';
import { formatOf } from '../biometrics/image/formats.ts';
import { isIrisRecord } from '../biometrics/image/iris-record.ts';

const IMAGE_NAME = /\.(jpe?g|png|bmp|tiff?|jp2|j2k|iso|iir)$/i;
/** Hidden files, and the folders of thumbnails that archivers and file servers add. */
const LITTER = /^(\.|__MACOSX$|@eaDir$)/;

const naturally = new Intl.Collator('en', { numeric: true }).compare;

/** The images of each folder that directly holds any, as paths relative to `root`. */
export function findSubjects(root: string): string[][] {
  if (!statSync(root).isDirectory()) throw new VeilmarkError('not-a-folder', { path: root });
  const subjects: string[][] = [];
  const visited = new Set<string>();
  let [imageCount, entryCount] = [0, 0];

  function visit(folder: string): void {
    // Links are followed, since subsets are often made of them, but never in a circle.
    const realFolder = realpathSync(join(root, folder));
    if (visited.has(realFolder)) return;
    visited.add(realFolder);

    const names = readdirSync(realFolder).filter((name) => !LITTER.test(name));
    const images: string[] = [];
    subjects.push(images);
    for (const name of names.sort(naturally)) {
      const path = folder ? `${folder}/${name}` : name;
      const entry = statSync(join(root, path), { throwIfNoEntry: false });
      if (entry?.isDirectory()) visit(path);
      else if (entry?.isFile() && isImage(join(root, path))) {
        images.push(path);
        imageCount++;
      }
      if (imageCount > LIMITS.labImages || ++entryCount > LIMITS.labFiles) {
        throw new VeilmarkError('too-many-images', {
          images: LIMITS.labImages,
          files: LIMITS.labFiles,
        });
      }
    }
  }

  visit('');
  return subjects.filter((images) => images.length > 0);
}

/** A damaged file with an image's name counts, so that it shows up as a failure. */
function isImage(path: string): boolean {
  if (IMAGE_NAME.test(path)) return true;
  const start = new Uint8Array(8);
  const file = openSync(path, 'r');
  readSync(file, start);
  closeSync(file);
  // A BMP file's signature is two letters, with which any text may begin.
  return isIrisRecord(start) || (formatOf(start) ?? 'BMP') !== 'BMP';
}

import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** The folder of real images. Tests that need it use `test.skipIf(!realData)`. */
export const realData = process.env.VEILMARK_DATA;

/** The files of a set such as `iris/casia-left`: one list for each eye or finger. */
export function realSubjects(set: string) {
  const inside = (folder: string) =>
    readdirSync(folder)
      .sort()
      .map((name) => join(folder, name));
  return inside(join(realData!, set)).map(inside);
}

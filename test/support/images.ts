import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { drawCapture } from '../../main/biometrics/synthetic/draw.ts';
import { loadCodec } from '../../main/workers/read-sample.ts';
import { modalityOf, type Site } from '../../shared/sites.ts';

export const { encodePng } = await loadCodec();

/** `subject` alone picks the eye or finger: give a person's two eyes different numbers. */
export function syntheticImage(site: Site, subject: number, capture: number) {
  return drawCapture(modalityOf(site), subject, capture);
}

/** Writes a synthetic capture as a PNG file, and returns its path. */
export function syntheticFile(folder: string, site: Site, subject: number, capture: number) {
  const path = join(folder, `${site}-${subject}-${capture}.png`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path, encodePng(syntheticImage(site, subject, capture)));
  return path;
}

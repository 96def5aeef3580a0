import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { impostorModel, searchThreshold } from '../../../../main/biometrics/decision/index.ts';
import { irisPipeline } from '../../../../main/biometrics/iris/pipeline.ts';
import { paddedIfo } from '../../../../main/biometrics/protection/ifo/padded-ifo.ts';
import { syntheticIrisCode } from '../../../../main/biometrics/synthetic/iris-codes.ts';
import { readSample } from '../../../../main/workers/read-sample.ts';
import { realData, realSubjects } from '../../../support/real-data.ts';
import { tokenOf } from './oracle.ts';

// It takes minutes, so it runs only when a gallery's size is named.
const gallerySize = Number(process.env.VEILMARK_GALLERY);
const SETS = ['iris/casia-left', 'iris/lamp', 'iris/iitd', 'iris/mmu'];
const AN_HOUR = 3_600_000;

async function codesOf(files: string[]) {
  const images = await Promise.all(
    files.map((file) => readSample({ encoded: readFileSync(file) }, { modality: 'iris' })),
  );
  return images.flatMap((image) => irisPipeline.extract(image).features ?? []);
}

test.skipIf(!realData || !gallerySize)(
  'the first pass loses at most 1 in 1,000 real matches hidden among synthetic eyes',
  async ({ annotate }) => {
    const hasher = paddedIfo.expand(tokenOf(1));
    const threshold = searchThreshold(impostorModel('iris'), gallerySize);
    const scanner = paddedIfo.createScanner();
    const store = (slot: number, template: Uint8Array) =>
      scanner.write(slot, template.subarray(0, paddedIfo.headBytes));
    for (let eye = 0; eye < gallerySize; eye++) store(eye, hasher.protect(syntheticIrisCode(eye)));

    let [matches, lost] = [0, 0];
    for (const files of SETS.flatMap(realSubjects)) {
      const codes = await codesOf(files);
      for (const code of codes) {
        const references = codes.filter((other) => other !== code).map(hasher.protect);
        references.forEach((template, at) => store(gallerySize + at, template));
        const probe = hasher.probe(code);
        const ranks = scanner.scan(probe, gallerySize + references.length);
        const lastSurvivor = ranks.toSorted().at(-paddedIfo.survivors(gallerySize))!;
        hasher.compare(probe, references).forEach((score, at) => {
          if (score < threshold) return;
          matches++;
          if (ranks[gallerySize + at] <= lastSurvivor) lost++;
        });
      }
    }
    await annotate(`${lost} of ${matches} matches lost, at a threshold of ${threshold.toFixed(3)}`);
    expect(lost / matches).toBeLessThanOrEqual(1e-3);
  },
  AN_HOUR,
);

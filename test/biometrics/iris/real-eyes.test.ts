import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readSample } from '../../../main/workers/read-sample.ts';
import { realData, realSubjects } from '../../support/real-data.ts';
import { blurred, extract, hasher, reframed, retouched, score, THRESHOLD } from './support.ts';

const read = (file: string) => readSample({ encoded: readFileSync(file) }, { modality: 'iris' });
const every = (step: number, set: string) => realSubjects(set).filter((_, at) => at % step === 0);
const share = (flags: boolean[]) => flags.filter(Boolean).length / flags.length;

describe.skipIf(!realData).each(['casia-left', 'lamp', 'iitd', 'mmu'])('on %s', (set) => {
  test('the gate passes real eyes, which match themselves and not each other', async () => {
    const eyes = await Promise.all(
      every(3, `iris/${set}`).map((files) => Promise.all(files.slice(0, 3).map(read))),
    );
    const captures = eyes.flatMap((images, eye) =>
      images.map((image) => ({ eye, ...extract(image) })),
    );
    expect(share(captures.map(({ quality }) => quality.retake !== null))).toBeLessThanOrEqual(0.02);

    const passed = captures.filter(({ quality }) => !quality.retake);
    const templates = passed.map(({ features }) => hasher.protect(features!));
    const pairs = passed.flatMap(({ eye, features }, at) =>
      [...hasher.compare(hasher.probe(features!), templates.slice(0, at))].map((value, other) => ({
        mated: passed[other].eye === eye,
        match: value >= THRESHOLD,
      })),
    );
    const errors = (ofMated: boolean) =>
      share(
        pairs.filter(({ mated }) => mated === ofMated).map(({ mated, match }) => match !== mated),
      );
    expect(errors(true)).toBeLessThan(set === 'mmu' ? 0.06 : 0.02);
    expect(errors(false)).toBeLessThan(0.001);
  });

  test('an eye matches at another size, tilt and brightness, and is turned away when blurred', async () => {
    for (const [file] of every(25, `iris/${set}`)) {
      const image = await read(file);
      const { features, quality } = extract(image);
      const altered = retouched(reframed(image, { zoom: 1.5, degrees: 12 }), (grey) => grey / 2);
      expect(score(extract(altered).features!, features!), file).toBeGreaterThan(0.8);
      expect(
        extract(blurred(image, 0.05 * quality.measures.irisRadius)).quality.retake,
        file,
      ).not.toBeNull();
    }
  });
});

test.skipIf(!realData)('a sample of real fingers gives no iris code', async () => {
  const files = [...every(8, 'vein/sdumla'), ...every(1, 'vein/nupt')].flatMap((samples) => [
    samples[0],
    samples.at(-1)!,
  ]);
  for (const file of files) expect(extract(await read(file)).features, file).toBeNull();
});

// Hides real references among synthetic ones, and prints how many of the matches that an exhaustive
// search would find are lost by the first pass. Each image is a probe for its subject's other images.
// VEILMARK_DATA=DIR npm run script -- measure-first-pass iris|vein GALLERY_SIZE SET...
import { readFileSync } from 'node:fs';
import { impostorModel, searchThreshold } from '../main/biometrics/decision/index.ts';
import { CURRENT } from '../main/biometrics/modalities.ts';
import type { Template, Token } from '../main/biometrics/types.ts';
import { readSample } from '../main/workers/read-sample.ts';
import { SYNTHETIC_FEATURES } from '../main/workflows/bench/fill.ts';
import type { Modality } from '../shared/sites.ts';
import { realSubjects } from '../test/support/real-data.ts';

/**
 * A match is lost only if a survivor's share of the gallery outranks it. If none does in a sample
 * that should hold this many survivors, the rest need not be scanned: that errs once in e^20.
 */
const SURVIVORS_IN_SAMPLE = 20;

const [modality, size, sets] = [
  process.argv[2] as Modality,
  Number(process.argv[3]),
  process.argv.slice(4),
];
const { pipeline, scheme } = CURRENT[modality];
const hasher = scheme.expand(new Uint8Array(32).fill(1) as Token);
const threshold = searchThreshold(impostorModel(modality), size);
const survivors = scheme.survivors(size);
const sampleSize = Math.min(size, Math.ceil((SURVIVORS_IN_SAMPLE * size) / survivors));

const headOf = (template: Template): Uint8Array => template.subarray(0, scheme.headBytes);
const countFrom = (ranks: Uint16Array, least: number): number =>
  ranks.reduce((count, rank) => count + Number(rank >= least), 0);

async function featuresOf(files: string[]): Promise<unknown[]> {
  const images = await Promise.all(
    files.map((file) => readSample({ encoded: readFileSync(file) }, { modality })),
  );
  return images
    .map(pipeline.extract)
    .flatMap(({ features, quality }) => (quality.retake ? [] : [features]));
}

const synthetic = scheme.createScanner();
for (let slot = 0; slot < size; slot++)
  synthetic.write(slot, headOf(hasher.protect(SYNTHETIC_FEATURES[modality](String(slot)))));

for (const set of sets) {
  const samples: { subject: string[]; features: unknown; template: Template }[] = [];
  for (const subject of realSubjects(set)) {
    for (const features of await featuresOf(subject))
      samples.push({ subject, features, template: hasher.protect(pipeline.combine([features])) });
  }
  const real = scheme.createScanner();
  samples.forEach(({ template }, slot) => real.write(slot, headOf(template)));

  const tally = { matches: 0, lost: 0, lostAmongReal: 0 };
  for (const sample of samples) {
    const probe = hasher.probe(sample.features);
    const ranks = real.scan(probe, samples.length).slice();
    const strangers = ranks.filter((_, slot) => samples[slot].subject !== sample.subject);
    const matchRanks = samples.flatMap((mate, slot) =>
      mate !== sample &&
      mate.subject === sample.subject &&
      hasher.compare(probe, [mate.template])[0] >= threshold
        ? [ranks[slot]]
        : [],
    );
    const safe =
      matchRanks.length === 0 ||
      countFrom(synthetic.scan(probe, sampleSize), Math.min(...matchRanks)) === 0;
    const rivals = safe ? new Uint16Array() : synthetic.scan(probe, size);
    for (const rank of matchRanks) {
      tally.matches++;
      tally.lost += Number(countFrom(rivals, rank) >= survivors);
      // As if the whole gallery ranked like this set's other subjects.
      tally.lostAmongReal += Number(
        countFrom(strangers, rank) / strangers.length >= survivors / size,
      );
    }
  }
  console.log(JSON.stringify({ set, size, survivors, threshold, ...tally }));
}

import type { Findings, Table } from '../../../shared/lab/report.ts';
import type { Corpus } from '../corpus.ts';
import type { Keying } from '../corpus-share.ts';
import { equalErrorRate, errorCurve, placeAtFmr } from '../evaluate/error-rates.ts';
import { allPairs, firstImpostors, type Plan, spread } from '../evaluate/protocols.ts';
import type { Experiment, Lab } from '../lab.ts';
import { defaultScheme, type SchemeChoice } from '../schemes.ts';
import { detChart } from './accuracy.ts';

/** The thesis's tables 3 and 4. */
const TABLE_3 = { hashCount: 400, windowSize: 400, productOrder: 1 };
const SHIFTS = [0, 2, 4, 6, 8, 16];
/** A token for each finger, and every pose under dense projections, are slow. */
const MOST_FINGERS = 80;
const TIMED_SUBJECTS = 20;

/** Milliseconds to make a template, and to hash a probe and compare it with one. */
async function times(corpus: Corpus, keying: Keying): Promise<[number, number]> {
  const { references, probes } = allPairs(spread(corpus.sampleCounts, TIMED_SUBJECTS));
  const plan: Plan = {
    references,
    probes: probes.map((probe, at) => ({ ...probe, against: Uint32Array.of(at) })),
  };
  const templates = await corpus.protect(keying, references);
  const scores = await corpus.score(keying, plan, templates.value);
  return [templates.milliseconds, scores.milliseconds];
}

const timeColumns = (lab: Lab): Table['columns'] => [
  { heading: lab.say('time-to-enroll'), unit: 'milliseconds' },
  { heading: lab.say('time-to-verify'), unit: 'milliseconds' },
];

async function compareIrisSchemes(lab: Lab): Promise<Findings> {
  const corpus = await lab.corpus();
  const shifted = SHIFTS.map((maxShift) => ({ name: 'ifo', parameters: { ...TABLE_3, maxShift } }));
  const others = [
    { name: 'bloom-ifo' },
    { name: 'bloom' },
    defaultScheme('iris'),
    { name: 'plain' },
  ];
  const results = await lab.each<SchemeChoice, Result>([...shifted, ...others], async (scheme) => {
    const curve = errorCurve(
      await corpus.trials(lab.keying(scheme), allPairs(corpus.sampleCounts)),
    );
    const name = scheme.parameters ? `ifo ±${scheme.parameters.maxShift}` : scheme.name;
    return { name, curve, times: await times(corpus, lab.keying(scheme)) };
  });
  const table: Table = {
    caption: lab.say('comparison.iris-table'),
    columns: [
      { heading: lab.say('scheme') },
      { heading: lab.say('eer'), unit: 'percent' },
      { heading: lab.say('fnmr-at-1e4'), unit: 'percent' },
      ...timeColumns(lab),
    ],
    rows: results.map(({ name, curve, times }) => [
      name,
      equalErrorRate(curve),
      curve.fnmr[placeAtFmr(curve, 1e-4)],
      ...times,
    ]),
  };
  const charts = detChart(lab, results.slice(SHIFTS.length - 1));
  return { summary: lab.say('comparison.iris-summary'), figures: {}, tables: [table], charts };
}

interface Result {
  name: string;
  curve: ReturnType<typeof errorCurve>;
  times: [number, number];
}

async function compareVeinSchemes(lab: Lab): Promise<Findings> {
  const [ours, paper] = [await lab.corpus(), await lab.paperCorpus()];
  const sampleCounts = spread(ours.sampleCounts, MOST_FINGERS);
  const plan = firstImpostors(sampleCounts);

  async function tabulate(
    caption: string,
    corpus: Corpus,
    schemes: SchemeChoice[],
  ): Promise<Table> {
    const rows = await lab.each(schemes, async (scheme) => {
      const keyings = [
        lab.keying(scheme),
        (subject: number) => lab.keying(scheme, `own ${subject}`),
      ];
      const rates = await lab.each(keyings, async (keying) =>
        equalErrorRate(errorCurve(await corpus.trials(keying, plan))),
      );
      return [scheme.name, ...rates, ...(await times(corpus, lab.keying(scheme)))];
    });
    const rates = (['same-token', 'own-tokens'] as const).map((key) => ({
      heading: lab.say(key),
      unit: 'percent' as const,
    }));
    return {
      caption,
      columns: [{ heading: lab.say('scheme') }, ...rates, ...timeColumns(lab)],
      rows,
    };
  }

  const names = ['grp-dhi', 'grp-iom', 'urp-iom'];
  const parameters = { dimensions: paper.dimensions };
  const tables = await lab.each(
    [
      () =>
        tabulate(
          lab.say('paper-features'),
          paper.corpus,
          names.map((name) => ({ name, parameters })),
        ),
      () =>
        tabulate(lab.say('our-features'), ours, [
          ...names.map((name) => ({ name })),
          defaultScheme('vein'),
        ]),
    ],
    (table) => table(),
  );
  const summary = lab.say('comparison.vein-summary', {
    fingers: sampleCounts.filter(Boolean).length,
  });
  return { summary, figures: {}, tables, charts: [] };
}

export const comparison: Experiment = (lab) =>
  lab.modality === 'iris' ? compareIrisSchemes(lab) : compareVeinSchemes(lab);

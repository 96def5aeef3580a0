import type { Chart, Table } from '../../../shared/lab/report.ts';
import type { Modality } from '../../../shared/sites.ts';
import { equalErrorRate, errorCurve } from '../evaluate/error-rates.ts';
import { allPairs, firstImpostors, range } from '../evaluate/protocols.ts';
import type { Experiment } from '../lab.ts';

type Parameters = Record<string, number>;

/** One of the papers' tables or figures, in their own letters. */
interface Sweep {
  along: string;
  values: number[];
  fixed: string;
  series: Record<string, (value: number) => Parameters>;
}

const steps = (step: number, count: number): number[] => range(count).map((at) => step * (at + 1));

const seriesBy = (
  letter: string,
  settings: number[],
  parameters: (setting: number, value: number) => Parameters,
): Sweep['series'] =>
  Object.fromEntries(
    settings.map((setting) => [`${letter} = ${setting}`, (value) => parameters(setting, value)]),
  );

const SWEEPS: Record<Modality, Sweep[]> = {
  // The thesis's tables 5 and 6, and its figure 4.2.
  iris: [
    {
      along: 'm',
      values: [...steps(10, 5), ...steps(100, 4)],
      fixed: 'P = 3, τ = 0',
      series: seriesBy('K', [50, 100, 200], (windowSize, hashCount) => ({ windowSize, hashCount })),
    },
    {
      along: 'K',
      values: steps(5, 10),
      fixed: 'm = 50, τ = 0',
      series: seriesBy('P', [4, 5, 6], (productOrder, windowSize) => ({
        productOrder,
        windowSize,
        hashCount: 50,
      })),
    },
    {
      along: 'τ/K',
      values: [0, 0.2, 0.4, 0.6, 0.8, 0.9, 0.94],
      fixed: 'm = 50, P = 3',
      series: seriesBy('K', [50, 100, 200], (windowSize, share) => ({
        windowSize,
        securityThreshold: Math.round(share * windowSize),
        hashCount: 50,
      })),
    },
  ],
  // The vein paper's figure 5.
  vein: [
    {
      along: 'n',
      values: steps(1, 5),
      fixed: 'm = 500',
      series: { 'q = 50': (copyCount) => ({ copyCount }) },
    },
    {
      along: 'm',
      values: steps(100, 6),
      fixed: 'n = 2',
      series: { 'q = 50': (hashCount) => ({ hashCount }) },
    },
    {
      along: 'q',
      values: steps(50, 6),
      fixed: 'n = 2',
      series: { 'm = 500': (directionCount) => ({ directionCount }) },
    },
  ],
};

export const parameters: Experiment = async (lab) => {
  const isIris = lab.modality === 'iris';
  const { corpus, ...shape } = isIris ? { corpus: await lab.corpus() } : await lab.paperCorpus();
  const plan = (isIris ? allPairs : firstImpostors)(corpus.sampleCounts);
  const eerWith = async (chosen: Parameters): Promise<number> => {
    const scheme = {
      name: isIris ? 'ifo' : 'grp-dhi',
      parameters: { ...shape, ...chosen } as Parameters,
    };
    return equalErrorRate(errorCurve(await corpus.trials(lab.keying(scheme), plan)));
  };

  const results = await lab.each(SWEEPS[lab.modality], async ({ along, values, fixed, series }) => {
    const names = Object.keys(series);
    const rates = await lab.each(names, (name) =>
      lab.each(values, (value) => eerWith(series[name](value))),
    );
    const caption = lab.say('parameters.caption', { along, fixed });
    const table: Table = {
      caption,
      columns: [
        { heading: along },
        ...values.map((value) => ({ heading: String(value), unit: 'percent' as const })),
      ],
      rows: names.map((name, row) => [name, ...rates[row]]),
    };
    const chart: Chart = {
      caption,
      style: 'points',
      x: { label: along },
      y: { label: lab.say('eer'), percent: true },
      series: names.map((name, row) => ({
        name,
        points: values.map((value, at) => [value, rates[row][at]]),
      })),
    };
    return { table, chart };
  });
  return {
    summary: lab.say('parameters.summary', { modality: lab.modality }),
    figures: {},
    tables: results.map(({ table }) => table),
    charts: results.map(({ chart }) => chart),
  };
};

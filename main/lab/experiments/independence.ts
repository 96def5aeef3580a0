import { mean, sampleCorrelation, standardDeviation } from 'simple-statistics';
import { CODE_BITS, CODE_COLUMNS, type IrisCode } from '../../biometrics/iris/iris-code.ts';
import { publishedIfo } from '../../biometrics/protection/ifo/published-ifo.ts';
import { drawPermutation } from '../../biometrics/protection/permutation.ts';
import { tokenStream } from '../../biometrics/protection/token.ts';
import { labToken } from '../corpus-share.ts';
import { range, spread } from '../evaluate/protocols.ts';
import type { Experiment } from '../lab.ts';
import { distributionChart } from './accuracy.ts';

/** As in the thesis. */
const PERMUTATIONS = 100;
const MOST_EYES = 124;

/** The permuted code, 32 bits a word. */
function permuted({ bits }: IrisCode, order: Uint16Array): Int32Array {
  const words = new Int32Array(CODE_BITS / 32);
  for (let at = 0; at < CODE_BITS; at++) {
    const column = at % CODE_COLUMNS;
    words[at >> 5] |= bits[at - column + order[column]] << at;
  }
  return words;
}

function hammingDistance(first: Int32Array, second: Int32Array): number {
  let differing = 0;
  for (let at = 0; at < first.length; at++) {
    let word = first[at] ^ second[at];
    word -= (word >> 1) & 0x55555555;
    word = (word & 0x33333333) + ((word >> 2) & 0x33333333);
    differing += Math.imul((word + (word >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
  }
  return differing / CODE_BITS;
}

/** The thesis's figure 4.7, and the same question put to the hashes themselves. */
export const independence: Experiment = async (lab) => {
  const corpus = await lab.corpus();
  const chosen = spread(
    corpus.usable.map(({ length }) => Math.min(length, 1)),
    MOST_EYES,
  );
  const codes = (await corpus.eachSubject(
    'protecting',
    (share, subject) => share.featuresOf(subject, corpus.usable[subject][0]),
    (subject) => chosen[subject],
  )) as IrisCode[];

  const token = labToken(lab.keying({ name: 'ifo' }).token);
  const stream = tokenStream(token, 'independence');
  const orders = range(PERMUTATIONS).map(() => drawPermutation(stream, CODE_COLUMNS));
  const distances = await lab.each(codes, (code) => {
    const copies = orders.map((order) => permuted(code, order));
    return copies.flatMap((copy, at) =>
      copies.slice(0, at).map((earlier) => hammingDistance(copy, earlier)),
    );
  });

  const scheme = publishedIfo();
  const hasher = scheme.expand(token);
  const rows = codes.flatMap((code) => scheme.entries(hasher.protect(code)));
  const correlation = sampleCorrelation(
    rows.flatMap((row) => [...row.subarray(1)]),
    rows.flatMap((row) => [...row.subarray(0, -1)]),
  );

  const all = distances.flat();
  const figures = {
    mean: mean(all),
    deviation: standardDeviation(all),
    count: all.length,
    correlation,
  };
  const chart = distributionChart(lab, { [lab.say('permuted-copies')]: all });
  return {
    summary: lab.say('independence.summary', figures),
    figures,
    tables: [],
    charts: [{ ...chart, x: { label: lab.say('hamming-distance') } }],
  };
};

import seedrandom from 'seedrandom';
import type { Chart, Table } from '../../../shared/lab/report.ts';
import type { Template } from '../../biometrics/types.ts';
import { type Plan, range } from '../evaluate/protocols.ts';
import type { Experiment, Lab } from '../lab.ts';
import { createScheme, type LabScheme } from '../schemes.ts';
import { linkedShare } from '../statistics/gallery-linking.ts';
import { linkability } from '../statistics/linkability.ts';
import { centred, dot, SIGNATURES } from '../statistics/signatures.ts';
import { distributionChart } from './accuracy.ts';
import {
  affordableTokens,
  enrollments,
  type Partner,
  reissue,
  scoreAcrossTokens,
} from './across-tokens.ts';

/** With this many scores of each kind, chance alone gives a D_sys of about 0.01. */
const WANTED_SCORES = 12_000;
const MOST_ENROLLMENTS = 1000;
const MOST_TOKENS = 200;
const KNOWN_LINKS = [5, 20, 50];

/** `control` is a second draw of strangers, which shows the estimate's noise. */
const KINDS = ['sameCapture', 'otherCapture', 'stranger', 'control'] as const;
type Kind = (typeof KINDS)[number];
type Linkage = 'match-score' | keyof typeof SIGNATURES;
type Pairings = (Partner & { kind: Kind })[][];

/** For each enrollment, one partner of each kind under each later token. */
function drawPartners(references: Plan['references'], tokenCount: number, seed: string): Pairings {
  const random = seedrandom(seed);
  return references.map(({ subject }, own) => {
    const others = [...references.keys()].filter((at) => at !== own);
    const strangers = others.filter((at) => references[at].subject !== subject);
    const siblings = others.filter((at) => references[at].subject === subject);
    const pools = {
      sameCapture: [own],
      otherCapture: siblings,
      stranger: strangers,
      control: strangers,
    };
    return range(tokenCount).flatMap((at) =>
      KINDS.filter((kind) => pools[kind].length > 0).map((kind) => ({
        kind,
        token: at + 1,
        enrollment: pools[kind][Math.floor(random() * pools[kind].length)],
      })),
    );
  });
}

/** Scores in the shape of `partners`, for each statistic that needs no token. */
async function scoreSignatures(
  lab: Lab,
  scheme: LabScheme,
  templates: Template[][],
  partners: Pairings,
): Promise<[Linkage, number[][]][]> {
  if (!scheme.entries) return [];
  const signaturesUnder = (token: number): Float32Array[][] => {
    const rows = templates[token].map((template) => scheme.entries!(template));
    return Object.values(SIGNATURES).map((signature) =>
      centred(templates[token].map((template, at) => signature(rows[at], template))),
    );
  };
  const first = signaturesUnder(0);
  const scores = first.map(() => partners.map((): number[] => []));
  const byToken = partners.map((list) => Map.groupBy(list, ({ token }) => token));
  await lab.each(range(templates.length).slice(1), (token) => {
    signaturesUnder(token).forEach((later, linkage) => {
      byToken.forEach((lists, own) => {
        for (const { enrollment } of lists.get(token)!)
          scores[linkage][own].push(dot(first[linkage][own], later[enrollment]));
      });
    });
  });
  return (Object.keys(SIGNATURES) as Linkage[]).map((linkage, at) => [linkage, scores[at]]);
}

function judge(
  lab: Lab,
  linkage: Linkage,
  scores: ArrayLike<number>[],
  partners: Pairings,
): Judgement {
  const [sameCapture, otherCapture, stranger, control] = KINDS.map((kind) =>
    partners.flatMap((list, own) =>
      list.flatMap((partner, at) => (partner.kind === kind ? [scores[own][at]] : [])),
    ),
  );
  const name = lab.say(`linkage.${linkage}`);
  const mated = {
    [lab.say('same-capture')]: sameCapture,
    [lab.say('other-capture')]: otherCapture,
  };
  const measures = Object.entries(mated).map(([label, own]) => ({
    label,
    ...linkability(own, stranger),
  }));
  const dSys = measures.map(({ overall }) => overall);
  const noiseFloor = linkability(control, stranger).overall;
  const charts = (): Chart[] => [
    { ...distributionChart(lab, { ...mated, [lab.say('non-mated')]: stranger }), caption: name },
    {
      caption: lab.say('chart.linkability', { name }),
      style: 'points',
      x: { label: lab.say('score') },
      y: { label: 'D(s)', upTo: 1 },
      series: measures.map(({ label, byScore }) => ({ name: label, points: byScore })),
    },
  ];
  return { dSys: Math.max(...dSys), noiseFloor, row: [name, ...dSys, noiseFloor], charts };
}

interface Judgement {
  dSys: number;
  noiseFloor: number;
  row: Table['rows'][number];
  charts: () => Chart[];
}

/** What D_sys leaves out, since it judges two templates at a time. */
function linkGalleries(
  lab: Lab,
  scheme: LabScheme,
  references: Plan['references'],
  templates: Template[][],
): Table[] {
  const people = [...references.keys()].filter(
    (at) => references[at].subject !== references[at - 1]?.subject,
  );
  const tried = KNOWN_LINKS.filter((known) => 2 * known <= people.length);
  if (!scheme.entries || tried.length === 0) return [];
  const [first, second] = [0, 1].map((token) =>
    people.map((at) => scheme.entries!(templates[token][at])),
  );
  const columns: Table['columns'] = [
    { heading: lab.say('galleries.known'), unit: 'count' },
    { heading: lab.say('galleries.linked'), unit: 'percent' },
    { heading: lab.say('galleries.by-chance'), unit: 'percent' },
  ];
  const rows = tried.map((known) => [
    known,
    linkedShare([first, second], known),
    1 / (people.length - known),
  ]);
  return [{ caption: lab.say('galleries.caption', { size: people.length }), columns, rows }];
}

export const unlinkability: Experiment = async (lab, scheme) => {
  const references = enrollments(await lab.corpus(), lab.request.enrollSamples, MOST_ENROLLMENTS);
  const tokenCount = affordableTokens(
    scheme,
    Math.min(Math.ceil(WANTED_SCORES / references.length), MOST_TOKENS),
  );
  const templates = await reissue(lab, scheme, references, tokenCount);
  const partners = drawPartners(references, tokenCount, lab.request.seed);

  const byScore = judge(
    lab,
    'match-score',
    await scoreAcrossTokens(lab, scheme, references, templates, partners),
    partners,
  );
  const created = createScheme(lab.modality, scheme);
  const tokenFree = (await scoreSignatures(lab, created, templates, partners)).map(
    ([linkage, scores]) => judge(lab, linkage, scores, partners),
  );
  const all = [byScore, ...tokenFree];
  const figures = {
    dSys: Math.max(...all.map(({ dSys }) => dSys)),
    dSysByMatchScore: byScore.dSys,
    noiseFloor: Math.max(...all.map(({ noiseFloor }) => noiseFloor)),
    scores: tokenCount * references.length,
    tokens: tokenCount + 1,
  };
  const columns = (['linkage', 'same-capture', 'other-capture', 'noise-floor'] as const).map(
    (key) => ({
      heading: lab.say(key),
      unit: 'score' as const,
    }),
  );
  const worstTokenFree = tokenFree.toSorted((a, b) => b.dSys - a.dSys).slice(0, 1);
  return {
    summary: lab.say('unlinkability.summary', figures),
    figures,
    tables: [
      { caption: 'D_sys', columns, rows: all.map(({ row }) => row) },
      ...linkGalleries(lab, created, references, templates),
    ],
    charts: [byScore, ...worstTokenFree].flatMap(({ charts }) => charts()),
  };
};

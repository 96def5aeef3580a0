import { VeilmarkError } from '../../../shared/errors.ts';
import type { PROTOCOLS } from '../../../shared/lab/choices.ts';
import type { Modality } from '../../../shared/sites.ts';
import {
  DEFAULT_FALSE_MATCH_RATE,
  impostorModel,
  verificationThreshold,
} from '../../biometrics/decision/index.ts';
import { Corpus, inFolder, type Report } from '../corpus.ts';
import { findSubjects } from '../image-folder.ts';
import { createScheme, defaultScheme, type SchemeChoice } from '../schemes.ts';
import {
  confidenceIntervals,
  type Curve,
  equalErrorRate,
  errorCurve,
  placeAtFmr,
} from './error-rates.ts';
import {
  allPairs,
  enrolled,
  firstImpostors,
  forEachTrial,
  type Plan,
  type Trials,
} from './protocols.ts';
import { writeScores } from './scores-file.ts';

export interface EvaluationRequest {
  folder: string;
  modality: Modality;
  scheme?: string;
  /** Enroll this many samples of each subject together, and probe with the rest. */
  enrollSamples?: number;
  protocol?: (typeof PROTOCOLS)[number];
  seed?: string;
  scoresFile?: string;
}

interface Rates {
  eer: number;
  fnmrAtFmr1e4: number;
  fmrAtDefault: number;
  fnmrAtDefault: number;
}

/** Rates are fractions. */
export interface Evaluation extends Rates {
  modality: Modality;
  scheme: string;
  subjects: number;
  images: number;
  matedPairs: number;
  nonMatedPairs: number;
  failedToExtract: number;
  /** What the quality gate would turn away, failures included. The scores ignore the gate. */
  retakeRate: number;
  /** The product's own for the default scheme. For any other it is read from these scores. */
  threshold: number;
  thresholdSource: 'product' | 'scores';
  confidence95: Record<keyof Rates, [number, number]>;
  /** The median time from file to template, on one core. */
  msPerImage: number;
}

export function checkSubjects(sampleCounts: readonly number[], leastSamples: number): void {
  if (sampleCounts.length < 2 || sampleCounts.every((count) => count < leastSamples)) {
    throw new VeilmarkError('too-few-images', {
      samples: leastSamples,
      found: sampleCounts.length,
    });
  }
}

function planFor(sampleCounts: number[], { protocol, enrollSamples }: EvaluationRequest): Plan {
  checkSubjects(sampleCounts, (enrollSamples ?? 1) + 1);
  if (enrollSamples) return enrolled(sampleCounts, enrollSamples);
  return protocol === 'vein-paper' ? firstImpostors(sampleCounts) : allPairs(sampleCounts);
}

export async function evaluate(request: EvaluationRequest, report: Report): Promise<Evaluation> {
  const { folder, modality, scheme = defaultScheme(modality).name, seed = '1' } = request;
  createScheme(modality, { name: scheme });
  const names = findSubjects(folder);
  const corpus = new Corpus(modality, inFolder(folder, names), report);
  const plan = planFor(corpus.sampleCounts, request);

  const { value: outcomes, milliseconds } = await corpus.extract();
  const keying = { scheme: { name: scheme }, token: seed };
  const templates = await corpus.protect(keying, plan.references);
  const { value: trials } = await corpus.score(keying, plan, templates.value);

  report({ stage: 'summarising', done: 0, total: 1 });
  if (request.scoresFile) writeScores(request.scoresFile, trials, names);
  const share = (...counted: string[]): number =>
    outcomes.filter((outcome) => counted.includes(outcome)).length / outcomes.length;
  return {
    modality,
    scheme,
    subjects: names.length,
    images: outcomes.length,
    ...countPairs(trials),
    ...measureRates(trials, decide(trials, modality, keying.scheme)),
    failedToExtract: share('failed'),
    retakeRate: share('failed', 'retake'),
    msPerImage: milliseconds + templates.milliseconds,
  };
}

function countPairs(trials: Trials): Pick<Evaluation, 'matedPairs' | 'nonMatedPairs'> {
  const counts = { matedPairs: 0, nonMatedPairs: 0 };
  forEachTrial(trials, (_, reference, probe) => {
    if (reference === probe) counts.matedPairs++;
    else counts.nonMatedPairs++;
  });
  return counts;
}

interface Decision extends Pick<Evaluation, 'thresholdSource'> {
  curve: Curve;
  /** Where the threshold lies on the curve. */
  place: number;
}

export function decide(trials: Trials, modality: Modality, scheme: SchemeChoice): Decision {
  if (scheme.name !== defaultScheme(modality).name) {
    const curve = errorCurve(trials);
    return { curve, place: placeAtFmr(curve, DEFAULT_FALSE_MATCH_RATE), thresholdSource: 'scores' };
  }
  const threshold = verificationThreshold(impostorModel(modality), DEFAULT_FALSE_MATCH_RATE);
  const curve = errorCurve(trials, [threshold]);
  return { curve, place: curve.thresholds.indexOf(threshold), thresholdSource: 'product' };
}

function measureRates(
  trials: Trials,
  { curve, place, thresholdSource }: Decision,
): Rates & Pick<Evaluation, 'threshold' | 'thresholdSource' | 'confidence95'> {
  const read = (rates: Curve): Rates => ({
    eer: equalErrorRate(rates),
    fnmrAtFmr1e4: rates.fnmr[placeAtFmr(rates, 1e-4)],
    fmrAtDefault: rates.fmr[place],
    fnmrAtDefault: rates.fnmr[place],
  });
  return {
    ...read(curve),
    threshold: curve.thresholds[place],
    thresholdSource,
    confidence95: confidenceIntervals(trials, curve, read),
  };
}

import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Remote } from 'comlink';
import type { Progress } from '../../shared/progress.ts';
import type { Modality } from '../../shared/sites.ts';
import type { Template } from '../biometrics/types.ts';
import { Thread } from '../workers/thread.ts';
import type { CorpusShare, ImageSource, Keying, Outcome } from './corpus-share.ts';
import type { Plan, Trials } from './evaluate/protocols.ts';
import type { LabThread } from './lab-thread.ts';
import { gather, type Timed } from './timing.ts';

export type Report = (progress: Progress) => void;
/** One keying for everyone, or each subject's own. */
export type Keyings = Keying | ((subject: number) => Keying);

const keyingOf = (keyings: Keyings, subject: number): Keying =>
  typeof keyings === 'function' ? keyings(subject) : keyings;

export const inFolder = (folder: string, subjects: string[][]): ImageSource[][] =>
  subjects.map((images) => images.map((image) => ({ path: join(folder, image) })));

/** The features of a set of images, dealt out by subject to a thread on each core. */
export class Corpus {
  readonly sampleCounts: number[];
  readonly sources: ImageSource[][];
  /** By subject, the samples that gave features. */
  usable: number[][] = [];
  readonly #report: Report;
  readonly #threads: Thread<LabThread>[];
  readonly #opened: Promise<unknown>;

  constructor(modality: Modality, sources: ImageSource[][], report: Report) {
    this.sampleCounts = sources.map(({ length }) => length);
    this.sources = sources;
    this.#report = report;
    const length = Math.min(availableParallelism(), sources.length);
    this.#threads = Array.from({ length }, () => new Thread('#lab-thread'));
    this.#opened = Promise.all(
      this.#threads.map((thread) => thread.call((api) => api.open(modality))),
    );
  }

  /** Comes first. Gives each image's outcome, subject after subject. */
  async extract(): Promise<Timed<Outcome[]>> {
    const outcomes = await this.eachSubject('extracting', (share, subject) =>
      share.extract(subject, this.sources[subject]),
    );
    this.usable = outcomes.map(({ value }) =>
      [...value.keys()].filter((at) => value[at] !== 'failed'),
    );
    return gather(outcomes);
  }

  async protect(
    keyings: Keyings,
    references: Plan['references'],
  ): Promise<Timed<(Template | null)[]>> {
    const bySubject = Map.groupBy(references, ({ subject }) => subject);
    const groupsOf = (subject: number): number[][] =>
      bySubject.get(subject)?.map(({ samples }) => samples) ?? [];
    const parts = await this.eachSubject(
      'protecting',
      (share, subject) => share.protect(keyingOf(keyings, subject), subject, groupsOf(subject)),
      (subject) => groupsOf(subject).length,
    );
    return gather(parts);
  }

  /** Hashes the plan's probes under `keyings`, and scores them against the templates. */
  async score(
    keyings: Keyings,
    plan: Plan,
    templates: (Template | null)[],
  ): Promise<Timed<Trials>> {
    await Promise.all(
      this.#threads.map((thread) => thread.call((api) => shareOf(api).setReferences(templates))),
    );
    const bySubject = Map.groupBy(plan.probes, ({ subject }) => subject);
    const workFor = (subject: number): number =>
      bySubject.get(subject)?.reduce((sum, { against }) => sum + 1 + against.length, 0) ?? 0;
    const parts = await this.eachSubject(
      'comparing',
      (share, subject) =>
        share.score(keyingOf(keyings, subject), subject, bySubject.get(subject) ?? []),
      workFor,
    );
    const { value: scores, milliseconds } = gather(parts);
    return { value: { ...plan, scores }, milliseconds };
  }

  async trials(keyings: Keyings, plan: Plan): Promise<Trials> {
    const templates = await this.protect(keyings, plan.references);
    return (await this.score(keyings, plan, templates.value)).value;
  }

  inThread<Result>(work: (share: Remote<CorpusShare>) => Promise<Result>): Promise<Result> {
    return this.#threads[0].call((api) => work(shareOf(api)));
  }

  /** Runs `work` for each subject in the thread that holds them. One of no `size` is left out. */
  async eachSubject<Result>(
    stage: Progress['stage'],
    work: (share: Remote<CorpusShare>, subject: number) => Promise<Result>,
    size = (subject: number): number => this.sampleCounts[subject],
  ): Promise<Result[]> {
    const results: Result[] = [];
    const total = this.sampleCounts.reduce((sum, _, subject) => sum + size(subject), 0);
    let done = 0;
    await this.#opened;
    await Promise.all(
      this.#threads.map(async (thread, first, { length }) => {
        for (let subject = first; subject < this.sampleCounts.length; subject += length) {
          if (size(subject) === 0) continue;
          results[subject] = await thread.call((api) => work(shareOf(api), subject));
          this.#report({ stage, done: (done += size(subject)), total });
        }
      }),
    );
    return Object.values(results);
  }
}

/** Comlink follows a path of properties in one call, though its types do not say so. */
const shareOf = (api: Remote<LabThread>): Remote<CorpusShare> =>
  api.share as unknown as Remote<CorpusShare>;

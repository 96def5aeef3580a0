import type { LabRequest } from '../../shared/contract/lab.ts';
import type { Findings } from '../../shared/lab/report.ts';
import { type CodeOf, formatMessage, type MessageValues } from '../../shared/messages/index.ts';
import type { Modality } from '../../shared/sites.ts';
import { Corpus, inFolder, type Report } from './corpus.ts';
import type { ImageSource, Keying } from './corpus-share.ts';
import { checkSubjects } from './evaluate/evaluate.ts';
import { range } from './evaluate/protocols.ts';
import { findSubjects } from './image-folder.ts';
import { paperCorpus } from './paper-corpus.ts';
import type { SchemeChoice } from './schemes.ts';

export type Experiment = (lab: Lab, scheme: SchemeChoice) => Findings | Promise<Findings>;

const SYNTHETIC_SAMPLES = 6;
const PROGRESS_STEPS = 1000;

/** What the experiments of one run share: its images, tokens, wording and progress. */
export class Lab {
  readonly request: LabRequest;
  readonly modality: Modality;
  readonly sources: ImageSource[][];
  readonly #report: Report;
  #corpus: Promise<Corpus> | undefined;
  #paperCorpus: ReturnType<typeof paperCorpus> | undefined;
  /** The part of the whole run that the work in hand stands for. */
  #span = { start: 0, length: 1 };
  #reported = -1;

  constructor(request: LabRequest, report: Report) {
    const { folder, subjects, modality } = request;
    this.request = request;
    this.modality = modality;
    this.#report = report;
    this.sources = folder
      ? inFolder(folder, findSubjects(folder))
      : range(subjects).map((subject) =>
          range(SYNTHETIC_SAMPLES).map((capture) => ({ subject, capture })),
        );
    checkSubjects(
      this.sources.map(({ length }) => length),
      2,
    );
  }

  /** The product's features of every image. */
  corpus(): Promise<Corpus> {
    return (this.#corpus ??= this.#extract());
  }

  /** The vein paper's features, fitted on everyone. */
  paperCorpus(): ReturnType<typeof paperCorpus> {
    return (this.#paperCorpus ??= paperCorpus(this.emptyCorpus()));
  }

  emptyCorpus(): Corpus {
    return new Corpus(this.modality, this.sources, (progress) => {
      if (progress.stage === 'extracting') this.#report(progress);
      if (progress.stage === 'comparing') this.#advance(progress.done / progress.total);
    });
  }

  /** The scheme under one of the tokens that the seed stands for. */
  keying(scheme: SchemeChoice, token: number | string = 0): Keying {
    return { scheme, token: `${this.request.seed} ${token}` };
  }

  say(key: CodeOf<'lab'>, values?: MessageValues): string {
    return formatMessage(this.request.language, `lab.${key}`, values);
  }

  /** Works through `items` in turn, each an equal part of the progress. It may be nested. */
  async each<Item, Result>(
    items: readonly Item[],
    work: (item: Item) => Result | Promise<Result>,
  ): Promise<Result[]> {
    const whole = this.#span;
    const length = whole.length / items.length;
    const results: Result[] = [];
    for (const [at, item] of items.entries()) {
      this.#span = { start: whole.start + at * length, length };
      results.push(await work(item));
      this.#advance(1);
    }
    this.#span = whole;
    return results;
  }

  /** Runs `work` as the first `share` of the progress that is left for the work in hand. */
  async part<Result>(share: number, work: () => Promise<Result>): Promise<Result> {
    const { start, length } = this.#span;
    this.#span = { start, length: share * length };
    const result = await work();
    this.#span = { start: start + share * length, length: (1 - share) * length };
    return result;
  }

  async #extract(): Promise<Corpus> {
    const corpus = this.emptyCorpus();
    await corpus.extract();
    checkSubjects(corpus.usable.map(({ length }) => length).filter(Boolean), 2);
    return corpus;
  }

  #advance(share: number): void {
    const done = Math.round(PROGRESS_STEPS * (this.#span.start + share * this.#span.length));
    if (done <= this.#reported) return;
    this.#reported = done;
    this.#report({ stage: 'experimenting', done, total: PROGRESS_STEPS });
  }
}

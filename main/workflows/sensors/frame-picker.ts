import type { Inspection, Sample } from '../../../shared/capture.ts';
import type { LiveView } from '../../../shared/sensors.ts';
import type { SensorHistory } from './history.ts';

/** A run of good frames ends when this many have failed to beat its best, or after this long. */
const FRAMES_PAST_PEAK = 2;
const LONGEST_RUN_MS = 400;
/** Cameras repeat the odd frame, so only a lasting repeat is worth a word. */
const FROZEN_MS = 1000;

interface Run {
  best: Sample;
  score: number;
  began: number;
  pastPeak: number;
}

interface Judgement {
  prompt: LiveView['prompt'];
  take?: Sample;
}

/** Decides, frame by frame, what to tell the person and which frame to take. */
export class FramePicker {
  readonly #history: SensorHistory;
  #run: Run | null = null;
  #repeatingSince: number | null = null;
  #manual = false;

  constructor(history: SensorHistory) {
    this.#history = history;
  }

  /** The next new frame is taken without waiting. The quality gate still judges it. */
  takeNext(): void {
    this.#manual = true;
  }

  noteAbsence(): void {
    this.#history.noteLifted();
    this.#run = null;
  }

  judge(kind: 'video' | 'still', sample: Sample, inspection: Inspection, now: number): Judgement {
    const { score, retake } = inspection.quality;
    const unmoved = this.#history.unmoved(inspection.preview);
    if (retake) {
      // What comes after a gap may be someone else.
      this.#run = null;
      return this.#manual ? this.#take(sample) : { prompt: 'adjust' };
    }

    if (this.#history.repeats(inspection.preview)) {
      this.#repeatingSince ??= now;
      if (now - this.#repeatingSince >= FROZEN_MS) return { prompt: 'frozen' };
      return { prompt: unmoved ? 'lift' : 'hold' };
    }
    this.#repeatingSince = null;
    if (this.#manual) return this.#take(sample);
    if (unmoved) return { prompt: 'lift' };
    if (kind === 'still') return this.#take(sample);

    // One frame alone is never taken: it takes a second, different one to show a live picture.
    const run = this.#run;
    if (!run) {
      this.#run = { best: sample, score, began: now, pastPeak: 0 };
      return { prompt: 'hold' };
    }
    if (score > run.score) Object.assign(run, { best: sample, score, pastPeak: 0 });
    else run.pastPeak++;
    const settled = run.pastPeak >= FRAMES_PAST_PEAK || now - run.began >= LONGEST_RUN_MS;
    return settled ? this.#take(run.best) : { prompt: 'hold' };
  }

  #take(sample: Sample): Judgement {
    this.#run = null;
    this.#manual = false;
    return { prompt: 'hold', take: sample };
  }
}

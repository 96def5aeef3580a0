import { setTimeout as sleep } from 'node:timers/promises';
import type { Inspection, Sample } from '../../../shared/capture.ts';
import { toFault, VeilmarkError } from '../../../shared/errors.ts';
import type { LiveView } from '../../../shared/sensors.ts';
import { modalityOf } from '../../../shared/sites.ts';
import { orient } from '../../biometrics/image/orient.ts';
import { shrink } from '../../biometrics/image/shrink.ts';
import type { Frame, Sensor, StreamRequest } from '../../sensors/sensor.ts';
import type { Engine } from '../../workers/engine-api.ts';
import { FramePicker } from './frame-picker.ts';
import type { SensorHistory } from './history.ts';

const FRAME_MS = 1000 / 30;
const MAX_DAMAGED_IN_A_ROW = 15;
/** A window that reloads never says stop, so a sensor that nobody watches is let go. */
const ABANDONED_MS = 15_000;

export interface LiveOptions extends Omit<StreamRequest, 'deliver' | 'signal'> {
  sensor: Sensor;
  engine: Engine;
  history: SensorHistory;
  /** How long to wait for each sample, or null for ever. */
  timeoutSeconds: number | null;
}

export interface Step extends LiveView {
  /** The frame to make a capture of. */
  take?: Sample;
}

/**
 * A running sensor. Frames are inspected only as `next` asks for them, and a newer one replaces
 * any that waits, so a slow watcher loses frames and never falls behind. Those that come during an
 * inspection are shown under the findings of the last, so the picture keeps the sensor's rate.
 */
export class LiveCapture {
  readonly #options: LiveOptions;
  readonly #picker: FramePicker;
  readonly #ending = new AbortController();
  readonly #signal = this.#ending.signal;
  readonly #released: Promise<void>;
  /** The newest frame of each kind, oldest first, so that a preview cannot displace a still. */
  readonly #waiting = new Map<Frame['kind'], Frame>();
  /** Resolved whenever there may be something new to show. */
  #news = Promise.withResolvers<void>();
  #judging = false;
  /** A judged step that the watcher has yet to be given. */
  #judged: Step | null = null;
  #view: LiveView = { prompt: 'present', inspection: null };
  /** The last frame that was shown ahead of its inspection. */
  #shown: Frame | null = null;
  #timeout: NodeJS.Timeout | undefined;
  #abandoned: NodeJS.Timeout | undefined;
  #damaged = 0;
  #due = 0;

  constructor(options: LiveOptions) {
    const { sensor, history, site, setup, subject, timeoutSeconds } = options;
    const signal = this.#signal;
    this.#options = options;
    this.#picker = new FramePicker(history);
    history.noteResumed();

    if (timeoutSeconds !== null) {
      this.#timeout = setTimeout(() => {
        const code = this.#view.prompt === 'frozen' ? 'sensor-frozen' : 'capture-timeout';
        this.#ending.abort(new VeilmarkError(code, { seconds: timeoutSeconds }));
      }, timeoutSeconds * 1000);
    }
    this.#awaitWatcher();
    signal.addEventListener('abort', () => {
      clearTimeout(this.#timeout);
      clearTimeout(this.#abandoned);
      this.#waiting.clear();
      this.#news.resolve();
    });
    this.#released = sensor
      .stream({ site, setup, subject, signal, deliver: (frame) => this.#receive(frame) })
      .catch((error: unknown) => this.#ending.abort(error));
  }

  /** Waits for the newest frame. Throws whatever ended the stream. */
  async next(): Promise<Step> {
    clearTimeout(this.#abandoned);
    try {
      await sleep(Math.max(this.#due - performance.now(), 0));
      for (;;) {
        this.#signal.throwIfAborted();
        const step = this.#advance();
        if (step) {
          this.#due = Math.max(this.#due + FRAME_MS, performance.now());
          return step;
        }
        await this.#news.promise;
        this.#news = Promise.withResolvers();
      }
    } finally {
      this.#awaitWatcher();
    }
  }

  /** The frame that a step offered became a capture, so the wait for the next one begins. */
  noteTaken({ preview }: Inspection): void {
    this.#options.history.noteTaken(preview);
    this.#timeout?.refresh();
  }

  takeNext(): void {
    this.#picker.takeNext();
  }

  /** Resolves once the device is free again. */
  stop(): Promise<void> {
    this.#ending.abort(new VeilmarkError('capture-stopped'));
    return this.#released;
  }

  #awaitWatcher(): void {
    clearTimeout(this.#abandoned);
    if (!this.#signal.aborted) this.#abandoned = setTimeout(() => void this.stop(), ABANDONED_MS);
  }

  #receive(frame: Frame): void {
    if (this.#signal.aborted) return;
    if (frame.kind === 'damaged') return this.#noteDamage();
    this.#waiting.delete(frame.kind);
    this.#waiting.set(frame.kind, frame);
    this.#news.resolve();
  }

  #noteDamage(): void {
    this.#damaged++;
    if (this.#damaged > MAX_DAMAGED_IN_A_ROW)
      this.#ending.abort(new VeilmarkError('sensor-corrupt'));
  }

  /** Starts the next inspection if none is under way, and gives what there is to show. */
  #advance(): Step | null {
    const judged = this.#judged;
    this.#judged = null;
    if (judged) return judged;

    const [frame] = this.#waiting.values();
    if (!frame) return null;
    if (this.#judging) return this.#showAhead(frame);
    this.#waiting.delete(frame.kind);
    this.#inspect(frame).catch((error: unknown) => this.#ending.abort(error));
    return null;
  }

  #showAhead(frame: Frame): Step | null {
    const { prompt, inspection } = this.#view;
    // Decoding is most of what an encoded frame costs, so those wait their turn.
    if (frame.kind !== 'video' || !('image' in frame.sample)) return null;
    if (!inspection || frame === this.#shown) return null;
    this.#shown = frame;
    const side = Math.max(inspection.preview.width, inspection.preview.height);
    const preview = orient(shrink(frame.sample.image, side), this.#options.setup);
    return { prompt, inspection: { ...inspection, preview } };
  }

  async #inspect(frame: Frame): Promise<void> {
    const shownBefore = this.#shown;
    this.#judging = true;
    const step = await this.#judge(frame);
    this.#judging = false;
    if (step) {
      this.#view = { prompt: step.prompt, inspection: step.inspection };
      // To show a frame after a newer one would make the picture jump back.
      if (step.take || this.#shown === shownBefore) this.#judged = step;
    }
    this.#news.resolve();
  }

  /** Null for a frame that cannot be decoded. */
  async #judge(frame: Frame): Promise<Step | null> {
    if (!('sample' in frame)) {
      this.#picker.noteAbsence();
      return { prompt: 'present', inspection: null };
    }
    const { engine, site, setup } = this.#options;
    const sample = { ...frame.sample, orientation: { turn: setup.turn, mirrored: setup.mirrored } };
    const inspection = await engine.inspect(sample, modalityOf(site)).catch((error: unknown) => {
      if (!toFault(error).code.startsWith('image-')) throw error;
      if (frame.kind !== 'preview') this.#noteDamage();
    });
    if (!inspection) return null;
    if (frame.kind === 'preview') {
      // Only the device's own stills say whether the person has moved.
      const { prompt } = this.#view;
      if (prompt === 'lift' || prompt === 'frozen') return { prompt, inspection };
      return { prompt: inspection.quality.retake ? 'adjust' : 'hold', inspection };
    }
    this.#damaged = 0;
    return { ...this.#picker.judge(frame.kind, sample, inspection, performance.now()), inspection };
  }
}

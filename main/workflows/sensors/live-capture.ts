import { setTimeout as sleep } from 'node:timers/promises';
import type { Inspection, Sample } from '../../../shared/capture.ts';
import { toFault, VeilmarkError } from '../../../shared/errors.ts';
import type { LiveView } from '../../../shared/sensors.ts';
import { modalityOf } from '../../../shared/sites.ts';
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
 * any that waits, so a slow watcher loses frames and never falls behind.
 */
export class LiveCapture {
  readonly #options: LiveOptions;
  readonly #picker: FramePicker;
  readonly #ending = new AbortController();
  readonly #signal = this.#ending.signal;
  readonly #released: Promise<void>;
  /** The newest frame of each kind, oldest first, so that a preview cannot displace a still. */
  readonly #waiting = new Map<Frame['kind'], Frame>();
  #arrival = Promise.withResolvers<void>();
  #timeout: NodeJS.Timeout | undefined;
  #abandoned: NodeJS.Timeout | undefined;
  #prompt: LiveView['prompt'] = 'present';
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
        const code = this.#prompt === 'frozen' ? 'sensor-frozen' : 'capture-timeout';
        this.#ending.abort(new VeilmarkError(code, { seconds: timeoutSeconds }));
      }, timeoutSeconds * 1000);
    }
    this.#awaitWatcher();
    signal.addEventListener('abort', () => {
      clearTimeout(this.#timeout);
      clearTimeout(this.#abandoned);
      this.#waiting.clear();
      this.#arrival.resolve();
    });
    this.#released = sensor
      .stream({ site, setup, subject, signal, deliver: (frame) => this.#receive(frame) })
      .catch((error: unknown) => this.#ending.abort(error));
  }

  /** Waits for the newest frame and judges it. Throws whatever ended the stream. */
  async next(): Promise<Step> {
    clearTimeout(this.#abandoned);
    try {
      for (;;) {
        const step = await this.#judge(await this.#nextFrame());
        this.#signal.throwIfAborted();
        if (!step) continue;
        this.#prompt = step.prompt;
        return step;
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
    this.#arrival.resolve();
  }

  #noteDamage(): void {
    this.#damaged++;
    if (this.#damaged > MAX_DAMAGED_IN_A_ROW)
      this.#ending.abort(new VeilmarkError('sensor-corrupt'));
  }

  async #nextFrame(): Promise<Frame> {
    await sleep(Math.max(this.#due - performance.now(), 0));
    for (;;) {
      this.#signal.throwIfAborted();
      const [frame] = this.#waiting.values();
      if (frame) {
        this.#waiting.delete(frame.kind);
        this.#due = Math.max(this.#due + FRAME_MS, performance.now());
        return frame;
      }
      await this.#arrival.promise;
      this.#arrival = Promise.withResolvers();
    }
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
      if (this.#prompt === 'lift' || this.#prompt === 'frozen')
        return { prompt: this.#prompt, inspection };
      return { prompt: inspection.quality.retake ? 'adjust' : 'hold', inspection };
    }
    this.#damaged = 0;
    return { ...this.#picker.judge(frame.kind, sample, inspection, performance.now()), inspection };
  }
}

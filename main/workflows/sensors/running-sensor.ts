import { randomUUID } from 'node:crypto';
import type { OutputOf, RequestOf } from '../../../shared/contract/index.ts';
import type { HeldCapture } from '../../../shared/contract/recognition.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import { modalityOf, type Site } from '../../../shared/sites.ts';
import { Queue } from '../../store/queue.ts';
import { isRetake } from '../recognition/captures.ts';
import { checkSamples } from '../recognition/samples.ts';
import type { Resource, Workspace } from '../workspace.ts';
import { approvedSensor } from './approvals.ts';
import { SensorHistory } from './history.ts';
import { LiveCapture } from './live-capture.ts';

interface Running {
  id: string;
  live: LiveCapture;
  site: Site;
  model: string;
}

/** The one sensor that an unlocked registry may have running. */
export class RunningSensor implements Resource {
  readonly #workspace: Workspace;
  readonly #histories = new Map<string, SensorHistory>();
  /** A device must be let go before it is opened again. */
  readonly #turns = new Queue();
  #running: Running | null = null;
  #lastTaken: Pick<HeldCapture, 'id' | 'site'> | null = null;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  start({
    sensor: sensorId,
    site,
    subject,
    timeoutSeconds,
  }: RequestOf<'live.start'>): Promise<string> {
    return this.#turns.run(async () => {
      await this.#running?.live.stop();
      const { sensor, setup } = await approvedSensor(this.#workspace, sensorId);
      const { modality } = setup;
      if (modality !== modalityOf(site)) throw new VeilmarkError('sensor-modality', { modality });

      const history = this.#histories.get(sensorId) ?? new SensorHistory();
      this.#histories.set(sensorId, history);
      const { engine } = this.#workspace;
      const live = new LiveCapture({
        sensor,
        setup,
        engine,
        history,
        site,
        subject,
        timeoutSeconds,
      });
      this.#running = { id: randomUUID(), live, site, model: sensor.identity.name };
      return this.#running.id;
    });
  }

  async next(id: string, cancel: AbortSignal): Promise<OutputOf<'live.next'>> {
    if (this.#running?.id !== id) throw new VeilmarkError('capture-stopped');
    const { live, site, model } = this.#running;
    cancel.addEventListener('abort', () => void live.stop());
    const { take, ...view } = await live.next();
    if (!take) return { ...view, capture: null };
    const capture = await this.#workspace.captures.take(take, site, model);
    if (capture.quality.retake) return { ...view, capture };
    live.noteTaken(capture);
    return { ...view, capture: await this.#unlessLingering(capture) };
  }

  takeNext(id: string): void {
    if (this.#running?.id === id) this.#running.live.takeNext();
  }

  async stop(id: string): Promise<void> {
    if (this.#running?.id === id) await this.#running.live.stop();
  }

  close(): Promise<void> {
    return this.#turns.run(async () => this.#running?.live.stop());
  }

  /** A sensor is quicker than a person, who may still be showing the site asked for before. */
  async #unlessLingering(capture: HeldCapture): Promise<HeldCapture> {
    const { captures } = this.#workspace;
    const last = this.#lastTaken;
    if (last && last.site !== capture.site && captures.holds(last.id)) {
      const checked = await checkSamples(this.#workspace, [last.id, capture.id]);
      if (isRetake(checked)) {
        await captures.discard([capture.id]);
        return { ...capture, quality: { ...capture.quality, retake: checked.reason } };
      }
    }
    this.#lastTaken = { id: capture.id, site: capture.site };
    return capture;
  }
}

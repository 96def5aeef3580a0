import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { standardDeviation } from 'simple-statistics';
import type { GreyImage } from '../../../shared/capture.ts';
import { shrink } from '../../biometrics/image/shrink.ts';

const REMEMBERED_FRAMES = 4096;
const THUMBNAIL_SIDE = 32;
/** In grey levels of the thumbnail. Heavy sensor noise alone gives about 1. */
const LEAST_CHANGE = 3;
/** A sensor left unwatched for this long has had time for a lift that nobody saw. */
const UNWATCHED_MS = 5000;

/** What one sensor has shown so far, which decides whether a frame is a new presentation. */
export class SensorHistory {
  readonly #seen = new LRUCache<string, true>({ max: REMEMBERED_FRAMES });
  #taken: Uint8Array | null = null;
  #watchedAt = 0;

  /** True of a frame that came before, pixel for pixel. */
  repeats(preview: GreyImage): boolean {
    const digest = hash('sha256', preview.pixels);
    const seen = this.#seen.has(digest);
    this.#seen.set(digest, true);
    return seen;
  }

  noteTaken(preview: GreyImage): void {
    this.#taken = shrink(preview, THUMBNAIL_SIDE).pixels;
    this.#watchedAt = performance.now();
  }

  noteLifted(): void {
    this.#taken = null;
  }

  noteResumed(): void {
    if (performance.now() - this.#watchedAt > UNWATCHED_MS) this.noteLifted();
  }

  /** True until the picture has differed, in more than brightness, from the last one taken. */
  unmoved(preview: GreyImage): boolean {
    const taken = this.#taken;
    if (!taken) return false;
    this.#watchedAt = performance.now();
    const { pixels } = shrink(preview, THUMBNAIL_SIDE);
    const change = standardDeviation(Array.from(pixels, (grey, at) => grey - (taken[at] ?? 0)));
    if (change >= LEAST_CHANGE) this.noteLifted();
    return change < LEAST_CHANGE;
  }
}

import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Modality } from '../../shared/sites.ts';
import { CURRENT } from '../biometrics/modalities.ts';
import type { Hasher, Token } from '../biometrics/types.ts';

const MAX_BYTES = 192 * 2 ** 20;
const MAX_TOKENS = 64;

/** Expanded tokens, wiped as they fall out of use. */
export class HasherCache {
  readonly #hashers = new LRUCache<string, Hasher<unknown>>({
    max: MAX_TOKENS,
    maxSize: MAX_BYTES,
    sizeCalculation: ({ bytes }) => bytes,
    dispose: (hasher) => hasher.wipe(),
  });

  /** Wipes `token`. The hasher is good until the next call. */
  take(modality: Modality, token: Token): Hasher<unknown> {
    // A string cannot be wiped, so the key is only a digest.
    const key = `${modality} ${hash('sha256', token)}`;
    const hasher = this.#hashers.get(key) ?? CURRENT[modality].scheme.expand(token);
    this.#hashers.set(key, hasher);
    token.fill(0);
    return hasher;
  }

  clear(): void {
    this.#hashers.clear();
  }
}

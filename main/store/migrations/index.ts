import { registry } from './001-registry.ts';

/** In order. A released migration never changes. */
export const MIGRATIONS: readonly string[] = [registry];

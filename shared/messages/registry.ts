import type { Catalogue } from './catalogue.ts';

export const registry = {} satisfies Catalogue;

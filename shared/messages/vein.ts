import type { Catalogue } from './catalogue.ts';

export const vein = {} satisfies Catalogue;

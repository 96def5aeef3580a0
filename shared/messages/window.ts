import type { Catalogue } from './catalogue.ts';

export const window = {} satisfies Catalogue;

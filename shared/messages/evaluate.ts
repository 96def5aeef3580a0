import type { Catalogue } from './catalogue.ts';

export const evaluate = {} satisfies Catalogue;

import type { Catalogue } from './catalogue.ts';

export const lab = {} satisfies Catalogue;

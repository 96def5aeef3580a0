import type { Catalogue } from './catalogue.ts';

export const iris = {} satisfies Catalogue;

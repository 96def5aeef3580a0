import type { Catalogue } from './catalogue.ts';

export const backup = {} satisfies Catalogue;

import type { Catalogue } from './catalogue.ts';

export const sensors = {} satisfies Catalogue;

import type { Catalogue } from './catalogue.ts';

export const stations = {} satisfies Catalogue;

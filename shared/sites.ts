export const MODALITIES = ['iris', 'vein'] as const;
export type Modality = (typeof MODALITIES)[number];

export const SITES = [
  'left-eye',
  'right-eye',
  'left-thumb',
  'left-index',
  'left-middle',
  'left-ring',
  'left-little',
  'right-thumb',
  'right-index',
  'right-middle',
  'right-ring',
  'right-little',
] as const;
export type Site = (typeof SITES)[number];

export function modalityOf(site: Site): Modality {
  return site.endsWith('-eye') ? 'iris' : 'vein';
}

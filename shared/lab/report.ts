import type { Language } from '../messages/index.ts';

const decimals = (digits: number): Intl.NumberFormatOptions => ({
  minimumFractionDigits: digits,
  maximumFractionDigits: digits,
});

const UNITS = {
  /** The value is a fraction. */
  percent: { style: 'percent', ...decimals(2) },
  rare: { style: 'percent', maximumSignificantDigits: 2 },
  score: decimals(3),
  milliseconds: { style: 'unit', unit: 'millisecond', maximumSignificantDigits: 3 },
  count: decimals(0),
} satisfies Record<string, Intl.NumberFormatOptions>;
export type Unit = keyof typeof UNITS;

/** Null where a figure does not apply. */
export type Cell = string | number | null;

export interface Table {
  caption: string;
  columns: { heading: string; unit?: Unit }[];
  rows: Cell[][];
}

export interface Axis {
  label: string;
  percent?: boolean;
  logarithmic?: boolean;
  /** Fixes the axis from 0 to this, where the data would stretch mere noise to fill it. */
  upTo?: number;
}

export interface Series {
  name: string;
  points: [x: number, y: number][];
}

export interface Chart {
  caption: string;
  style: 'areas' | 'curves' | 'points';
  x: Axis;
  y: Axis;
  series: Series[];
  /** Drawn as an upright line. */
  threshold?: number;
}

/** What one experiment found, worded in the report's language. */
export interface Findings {
  summary: string;
  /** The main results by name, for programs. */
  figures: Record<string, number>;
  tables: Table[];
  charts: Chart[];
}

export interface LabReport {
  language: Language;
  title: string;
  /** The images and the seed, with which the run can be repeated. */
  provenance: string;
  sections: (Findings & { experiment: string; scheme: string | null; title: string })[];
}

export function formatCell(cell: Cell, unit: Unit | undefined, language: Language): string {
  if (typeof cell !== 'number') return cell ?? '–';
  return cell.toLocaleString(language, unit && UNITS[unit]);
}

import { closeSync, openSync, writeFileSync } from 'node:fs';
import Papa from 'papaparse';
import type { Trials } from './protocols.ts';

const cell = (text: string): string => Papa.unparse([[text]], { escapeFormulae: true });

/** `names` is by subject and sample. A reference made of several images lists them all. */
export function writeScores(path: string, trials: Trials, names: string[][]): void {
  const references = trials.references.map(({ subject, samples }) =>
    cell(samples.map((sample) => names[subject][sample]).join(' + ')),
  );
  const file = openSync(path, 'w');
  try {
    writeFileSync(file, 'reference,probe,score\n');
    trials.probes.forEach(({ subject, sample, against }, at) => {
      const probe = cell(names[subject][sample]);
      const rows = Array.from(trials.scores[at], (score, column) => {
        return `${references[against[column]]},${probe},${Number.isNaN(score) ? '' : score.toFixed(8)}\n`;
      });
      writeFileSync(file, rows.join(''));
    });
  } finally {
    closeSync(file);
  }
}

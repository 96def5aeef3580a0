import { parseHTML } from 'linkedom';
import { drawChart, strokeOf } from './draw-chart.ts';
import { type Chart, formatCell, type LabReport, type Table } from './report.ts';

const PAGE = `<!doctype html><html><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif }
body { max-width: 1100px; margin: 2em auto; padding: 0 1em }
p { max-width: 50em }
section { border-top: 1px solid #8886; margin-top: 2em }
table { border-collapse: collapse; margin: 1em 0; font-variant-numeric: tabular-nums }
caption, figcaption { font-weight: 600; text-align: start }
th, td { padding: 0.25em 0.8em; border-bottom: 1px solid #8884; text-align: end }
.text { text-align: start; vertical-align: top }
tr { break-inside: avoid }
h2, caption { break-after: avoid }
th:first-child, td:first-child { text-align: start; padding-inline-start: 0 }
figure { display: inline-block; width: 520px; max-width: 100%; margin: 0.5em; vertical-align: top }
svg { direction: ltr; max-width: 100%; height: auto }
small { margin-inline-end: 1em; white-space: nowrap }
</style></head><body></body></html>`;

/** What the lab's and the audit's reports have in common. */
export interface ReportPage extends Pick<LabReport, 'language' | 'title' | 'provenance'> {
  sections: { title: string; summary: string; tables: Table[]; charts?: Chart[] }[];
}

/** One self-contained page. It is built as a DOM, so a folder's name stays text. */
export function reportHtml(report: ReportPage): string {
  const { document } = parseHTML(PAGE);
  const element = (tag: string, ...children: (Node | string)[]): HTMLElement => {
    const created = document.createElement(tag);
    created.append(...children);
    return created;
  };

  const table = ({ caption, columns, rows }: Table): HTMLElement => {
    const cell = (tag: string, text: string, at: number): HTMLElement => {
      const created = element(tag, element('bdi', text));
      if (typeof rows[0]?.[at] === 'string') created.className = 'text';
      return created;
    };
    return element(
      'table',
      element('caption', caption),
      element('thead', element('tr', ...columns.map(({ heading }, at) => cell('th', heading, at)))),
      ...rows.map((row) =>
        element(
          'tr',
          ...row.map((value, at) =>
            cell('td', formatCell(value, columns[at].unit, report.language), at),
          ),
        ),
      ),
    );
  };

  const figure = (chart: Chart): HTMLElement => {
    const legend = chart.series.map(({ name }, index) => {
      const { stroke, strokeDasharray } = strokeOf(index);
      const key = element('small');
      key.innerHTML = `<svg width="28" height="8"><path d="M0 4H24" stroke="${stroke}" stroke-width="2" stroke-dasharray="${strokeDasharray}"></path></svg>`;
      key.append(name);
      return key;
    });
    return element(
      'figure',
      element('figcaption', chart.caption),
      element('div', ...legend.flatMap((key) => [key, ' '])),
      drawChart(chart, document),
    );
  };

  document.documentElement.setAttribute('lang', report.language);
  document.documentElement.setAttribute('dir', report.language === 'ar' ? 'rtl' : 'ltr');
  document.head.append(element('title', report.title));
  document.body.append(
    element('h1', report.title),
    element('p', report.provenance),
    ...report.sections.map(({ title, summary, tables, charts = [] }) =>
      element(
        'section',
        element('h2', title),
        element('p', summary),
        ...tables.map(table),
        ...charts.map(figure),
      ),
    ),
  );
  return `<!doctype html>${document.documentElement.outerHTML}`;
}

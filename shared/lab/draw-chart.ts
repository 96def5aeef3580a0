import { areaY, dot, line, plot, ruleX, type ScaleOptions } from '@observablehq/plot';
import type { Axis, Chart } from './report.ts';

/** Okabe and Ito's colours, which colour-blind readers tell apart, on light and on dark. */
const COLOURS = ['#0072b2', '#e69f00', '#009e73', '#cc79a7', '#56b4e9'];
const DASHES = ['none', '6 3', '2 3', '8 3 2 3', '1 5'];

/** How a series is drawn, for its legend. */
export const strokeOf = (index: number): { stroke: string; strokeDasharray: string } => ({
  stroke: COLOURS[index % COLOURS.length],
  strokeDasharray: DASHES[index % DASHES.length],
});

const asPercent = (value: number): string => `${Number((100 * value).toPrecision(3))}%`;

function scaleOf({ label, percent, logarithmic, upTo }: Axis, values: number[]): ScaleOptions {
  const scale = { label, grid: true, ticks: 6, tickFormat: percent ? asPercent : undefined };
  if (!logarithmic) return { ...scale, domain: upTo === undefined ? undefined : [0, upTo] };
  const least = Math.floor(Math.log10(Math.min(0.01, ...values)));
  const ticks = Array.from({ length: 1 - least }, (_, power) => 10 ** -power);
  return { ...scale, type: 'log', domain: [10 ** least, 1], ticks };
}

/** An SVG picture of a chart, without its legend. Outside a window, pass a document to draw in. */
export function drawChart(chart: Chart, document?: Document): Element {
  const points = chart.series.flatMap((series) => series.points);
  const picture = plot({
    document,
    width: 520,
    height: 280,
    marginTop: 28,
    marginLeft: 56,
    marginRight: 24,
    marginBottom: 42,
    x: scaleOf(
      chart.x,
      points.map(([x]) => x),
    ),
    y: {
      zero: true,
      ...scaleOf(
        chart.y,
        points.map(([, y]) => y),
      ),
    },
    marks: [
      chart.series.map(({ points }, index) => {
        const { stroke, strokeDasharray } = strokeOf(index);
        return [
          chart.style === 'areas' &&
            areaY(points, { x: '0', y: '1', fill: stroke, fillOpacity: 0.15 }),
          line(points, { stroke, strokeDasharray, strokeWidth: 2 }),
          chart.style === 'points' && dot(points, { fill: stroke }),
        ].filter((mark) => mark !== false);
      }),
      chart.threshold === undefined ? null : ruleX([chart.threshold], { strokeDasharray: '3 3' }),
    ],
  });
  // The window's content security policy allows no inline style sheet.
  picture.querySelector('style')?.remove();
  picture.removeAttribute('font-family');
  picture.setAttribute('font-size', '12');
  picture.setAttribute('role', 'img');
  picture.setAttribute('aria-label', chart.caption);
  for (const part of picture.querySelectorAll('[aria-label]')) part.removeAttribute('aria-label');
  return picture;
}

import { Group, SimpleGrid, Stack, Table, Text } from '@mantine/core';
import { type ReactNode, useCallback } from 'react';
import { drawChart, strokeOf } from '../../shared/lab/draw-chart.ts';
import {
  type Chart,
  formatCell,
  type LabReport,
  type Table as Figures,
} from '../../shared/lab/report.ts';
import type { Language } from '../../shared/messages/index.ts';
import { Section } from '../components/Page.tsx';
import classes from './lab.module.css';

/** A report stays in the language that it was made in, which may not be the window's. */
export function Results({ report }: { report: LabReport }): ReactNode {
  const sections = report.sections.map(({ title, summary, tables, charts }) => (
    <Section key={title} title={title}>
      <Text maw={800}>{summary}</Text>
      {tables.map((table) => (
        <FiguresTable key={table.caption} table={table} language={report.language} />
      ))}
      <SimpleGrid cols={2}>
        {charts.map((chart) => (
          <ChartFigure key={chart.caption} chart={chart} />
        ))}
      </SimpleGrid>
    </Section>
  ));
  return (
    <Stack lang={report.language} dir="auto">
      {sections}
    </Stack>
  );
}

function FiguresTable({ table, language }: { table: Figures; language: Language }): ReactNode {
  const { caption, columns, rows } = table;
  const head = columns.map(({ heading }) => heading);
  const body = rows.map((row) =>
    row.map((cell, at) => formatCell(cell, columns[at].unit, language)),
  );
  return (
    <Table className={classes.table} captionSide="top" tabularNums data={{ caption, head, body }} />
  );
}

function ChartFigure({ chart }: { chart: Chart }): ReactNode {
  const draw = useCallback(
    (holder: HTMLElement | null) => holder?.replaceChildren(drawChart(chart)),
    [chart],
  );
  return (
    <figure className={classes.figure}>
      <figcaption>{chart.caption}</figcaption>
      <Group gap="md">
        {chart.series.map(({ name }, index) => (
          <Text key={name} span size="xs">
            <svg width={28} height={8} aria-hidden>
              <path d="M2 4H26" strokeWidth={2} {...strokeOf(index)} />
            </svg>{' '}
            <bdi>{name}</bdi>
          </Text>
        ))}
      </Group>
      <div dir="ltr" className={classes.picture} ref={draw} />
    </figure>
  );
}

import { Alert, Badge, Code, Stack, Text } from '@mantine/core';
import { IconAlertTriangle, IconCircleCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { AuditReport, Finding } from '../../shared/audit.ts';
import {
  checkpointNote,
  coverageTable,
  inventoryTable,
  recordFields,
  recordsTable,
  thiefTable,
  verdictOf,
  wordFinding,
} from '../../shared/audit-report.ts';
import { Section } from '../components/Page.tsx';
import { useText } from '../hooks/text.ts';
import { type OpenTemplate, Rows } from './Rows.tsx';

const COLORS = { critical: 'red', warning: 'yellow' } as const;
/** A saved report has more. */
const RECORDS_SHOWN = 20;

export function Report({
  report,
  onOpen,
}: {
  report: AuditReport;
  onOpen: OpenTemplate;
}): ReactNode {
  const t = useText();
  const { language } = t;
  const [worst] = report.findings;
  return (
    <Stack mt="md">
      <Alert
        role="status"
        color={worst ? COLORS[worst.severity] : 'green'}
        icon={worst ? <IconAlertTriangle /> : <IconCircleCheck />}
        title={verdictOf(report, language)}
      >
        {t.dateTime(report.at)} · {checkpointNote(report, language)}
      </Alert>
      {report.findings.map((finding) => (
        <FindingCard key={finding.code} finding={finding} onOpen={onOpen} />
      ))}
      <Section title={t('audit.checkpoint')} description={t('audit.checkpoint-hint')}>
        <Text>
          <Code fz="md" dir="ltr" style={{ userSelect: 'all' }}>
            {report.checkpoint}
          </Code>
        </Text>
      </Section>
      <Section title={t('audit.inventory')} description={t('audit.inventory-hint')}>
        <Rows table={coverageTable(report, language)} />
        <Rows table={inventoryTable(report, language)} />
      </Section>
      <Section title={t('audit.protection')} description={t('audit.protection-hint')}>
        <Rows table={thiefTable(language)} />
      </Section>
    </Stack>
  );
}

function FindingCard({ finding, onOpen }: { finding: Finding; onOpen: OpenTemplate }): ReactNode {
  const t = useText();
  const { title, advice } = wordFinding(finding.code, t.language);
  const shown = { ...finding, records: finding.records.slice(0, RECORDS_SHOWN) };
  const badge = <Badge color={COLORS[finding.severity]}>{t(`severity.${finding.severity}`)}</Badge>;
  return (
    <Section title={title} description={advice} actions={badge}>
      <Rows
        table={recordsTable(shown, t.language)}
        slots={{ column: recordFields(shown).indexOf('slot'), onOpen }}
      />
    </Section>
  );
}

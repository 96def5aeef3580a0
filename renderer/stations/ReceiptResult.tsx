import type { ReactNode } from 'react';
import type { ReceiptImport } from '../../shared/contract/stations.ts';
import { Notice } from '../components/Notice.tsx';
import { useText } from '../hooks/text.ts';

export function ReceiptResult({ outcome, station, ...counts }: ReceiptImport): ReactNode {
  const t = useText();
  const mentioned = (['enrolled', 'queued', 'dropped', 'replayed'] as const).filter(
    (name) => counts[name] > 0,
  );
  const sentences = [
    t(`peer.${outcome}`, { station: station.name, count: counts.entries }),
    ...mentioned.map((name) => t(`peer.receipt-${name}`, { count: counts[name] })),
    ...station.problems.map((problem) => t(`station-problem.${problem}`)),
  ];
  const needsAttention = station.problems.length + counts.queued + counts.dropped > 0;
  return <Notice tone={needsAttention ? 'warning' : 'done'}>{sentences.join(' ')}</Notice>;
}

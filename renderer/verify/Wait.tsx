import { useInterval } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { useText } from '../hooks/text.ts';
import { VerdictPanel } from './VerdictPanel.tsx';

/** Counts down the wait that follows several failures in a row. */
export function Wait({ seconds, onOver }: { seconds: number; onOver: () => void }): ReactNode {
  const t = useText();
  const [left, setLeft] = useState(Math.ceil(seconds));
  useInterval(() => (left > 1 ? setLeft(left - 1) : onOver()), 1000, { autoInvoke: true });
  return <VerdictPanel verdict="wait">{t('verify.wait', { seconds: left })}</VerdictPanel>;
}

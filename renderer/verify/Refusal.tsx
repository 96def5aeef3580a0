import { useInterval } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { toFault } from '../../shared/errors.ts';
import { useText } from '../hooks/text.ts';
import { VerdictPanel } from './VerdictPanel.tsx';

/** Why nothing was compared. A wait after several failures in a row is counted down. */
export function Refusal({ error, onWaited }: { error: unknown; onWaited: () => void }): ReactNode {
  const t = useText();
  const { code, values } = toFault(error);
  if (typeof values.seconds === 'number')
    return <Wait seconds={values.seconds} onOver={onWaited} />;
  return <VerdictPanel verdict="refused">{t.fault({ code, values })}</VerdictPanel>;
}

function Wait({ seconds, onOver }: { seconds: number; onOver: () => void }): ReactNode {
  const t = useText();
  const [left, setLeft] = useState(Math.ceil(seconds));
  useInterval(() => (left > 1 ? setLeft(left - 1) : onOver()), 1000, { autoInvoke: true });
  return <VerdictPanel verdict="wait">{t('verify.wait', { seconds: left })}</VerdictPanel>;
}

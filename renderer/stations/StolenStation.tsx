import type { ReactNode } from 'react';

export const StolenStation: (props: { onDone: () => void }) => ReactNode = () => null;

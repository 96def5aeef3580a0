import type { ReactNode } from 'react';

export const RestoreSetup: (props: { onDone: () => void }) => ReactNode = () => null;

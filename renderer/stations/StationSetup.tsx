import type { ReactNode } from 'react';

export const StationSetup: (props: { onDone: () => void }) => ReactNode = () => null;

import type { ReactNode } from 'react';

export const PendingAtStations: (props: { person: string }) => ReactNode = () => null;

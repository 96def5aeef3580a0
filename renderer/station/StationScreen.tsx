import type { ReactNode } from 'react';

export const StationScreen: () => ReactNode = () => null;

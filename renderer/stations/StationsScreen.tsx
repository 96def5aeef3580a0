import type { ReactNode } from 'react';

export const StationsScreen: () => ReactNode = () => null;

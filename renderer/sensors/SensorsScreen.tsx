import type { ReactNode } from 'react';

export const SensorsScreen: () => ReactNode = () => null;

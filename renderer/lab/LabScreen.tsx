import type { ReactNode } from 'react';

export const LabScreen: () => ReactNode = () => null;

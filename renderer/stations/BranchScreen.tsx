import type { ReactNode } from 'react';

export const BranchScreen: () => ReactNode = () => null;

import type { ReactNode } from 'react';

export const BackupScreen: () => ReactNode = () => null;

import type { ReactNode } from 'react';

export const BackupReminder: () => ReactNode = () => null;

import type { ReactNode } from 'react';

export const AuditScreen: () => ReactNode = () => null;

import type { auditCalls } from '../../../shared/contract/audit.ts';
import type { Handlers } from '../handlers.ts';

export const auditHandlers: Handlers<typeof auditCalls> = {};

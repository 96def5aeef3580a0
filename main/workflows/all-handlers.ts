import type { WORKFLOW_CALLS } from '../../shared/contract/index.ts';
import { administrationHandlers } from './accounts/administration.ts';
import { sessionHandlers } from './accounts/sign-in.ts';
import { auditHandlers } from './audit/handlers.ts';
import { backupHandlers } from './backup/handlers.ts';
import type { Handlers } from './handlers.ts';
import { keyHandlers } from './keys/handlers.ts';
import { peopleHandlers } from './people/handlers.ts';
import { recognitionHandlers } from './recognition/handlers.ts';
import { sensorHandlers } from './sensors/handlers.ts';
import { stationHandlers } from './stations/handlers.ts';

export const HANDLERS: Handlers<typeof WORKFLOW_CALLS> = {
  ...sessionHandlers,
  ...administrationHandlers,
  ...peopleHandlers,
  ...recognitionHandlers,
  ...keyHandlers,
  ...sensorHandlers,
  ...stationHandlers,
  ...auditHandlers,
  ...backupHandlers,
};

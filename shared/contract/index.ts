import type { z } from 'zod';
import type { Progress } from '../progress.ts';
import { administrationCalls } from './administration.ts';
import { auditCalls } from './audit.ts';
import { backupCalls } from './backup.ts';
import { keyCalls } from './keys.ts';
import { labCalls } from './lab.ts';
import { peopleCalls } from './people.ts';
import { recognitionCalls } from './recognition.ts';
import { sensorCalls } from './sensors.ts';
import { sessionCalls } from './session.ts';
import { shellCalls } from './shell.ts';
import { stationCalls } from './stations.ts';

/** What the workflows answer, for the window and the command line alike. */
export const WORKFLOW_CALLS = {
  ...sessionCalls,
  ...administrationCalls,
  ...peopleCalls,
  ...recognitionCalls,
  ...keyCalls,
  ...sensorCalls,
  ...stationCalls,
  ...auditCalls,
  ...backupCalls,
} as const;

/** Every call across the bridge. The lab and the shell never touch a registry. */
export const CONTRACT = { ...WORKFLOW_CALLS, ...labCalls, ...shellCalls } as const;

export type CallName = keyof typeof CONTRACT;
export type WorkflowCallName = keyof typeof WORKFLOW_CALLS;
/** What a caller sends. */
export type InputOf<Name extends CallName> = z.input<(typeof CONTRACT)[Name]['input']>;
/** What a handler gets, once validated. */
export type RequestOf<Name extends CallName> = z.output<(typeof CONTRACT)[Name]['input']>;
export type OutputOf<Name extends CallName> = (typeof CONTRACT)[Name]['output'];

export type AppEvent =
  { type: 'progress'; call: CallName; progress: Progress } | { type: 'locked' };

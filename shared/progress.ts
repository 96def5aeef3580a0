import type { CodeOf } from './messages/index.ts';

export interface Progress {
  stage: CodeOf<'progress'>;
  done: number;
  total: number;
}

/** What long work is handed so that it can be watched and stopped. */
export interface Task {
  report: (progress: Progress) => void;
  signal: AbortSignal;
}

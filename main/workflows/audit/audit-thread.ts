import { Database } from '../../store/database.ts';
import { serve } from '../../workers/thread.ts';
import { type Examined, examinePeople, type Run, type Scope } from './examine.ts';

const api = {
  /** Connects for each run, so that a thread that is stopped leaves nothing open. */
  examine(file: string, keys: readonly string[], scope: Scope, run: Run): Examined {
    const database = Database.open(file, keys);
    try {
      return examinePeople(database, scope, run);
    } finally {
      database.close();
    }
  },
};

export type AuditThread = typeof api;

serve(api);

import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DEFAULT_SPARES } from '../../../shared/contract/session.ts';
import type { Task } from '../../../shared/progress.ts';
import type { Site } from '../../../shared/sites.ts';
import { drawSite } from '../../sensors/simulated.ts';
import { randomKey } from '../../store/crypto.ts';
import { pace } from '../pace.ts';
import { enroll } from '../recognition/enroll.ts';
import type { Session } from '../session.ts';
import { createDesk } from './create.ts';

const DEMO_SITES: Site[] = ['left-eye', 'right-index'];
const DEMO_PEOPLE = 5;

/** Nobody knows its passphrase, so the demo ends when it locks. */
export async function tryDemo(session: Session, task: Task): Promise<void> {
  await createDesk(
    session,
    {
      operator: 'demo',
      passphrase: randomKey(),
      spares: DEFAULT_SPARES,
      enrollSites: DEMO_SITES,
      demo: true,
    },
    mkdtempSync(join(tmpdir(), 'veilmark-demo-')),
  );
  const workspace = session.workspace!;
  for (let number = 1; number <= DEMO_PEOPLE; number++) {
    await pace(task, 'preparing-demo', number - 1, DEMO_PEOPLE);
    const person = `D-${String(number).padStart(3, '0')}`;
    const held = await Promise.all(
      DEMO_SITES.map((site) =>
        workspace.captures.take({ image: drawSite(person, site, 'enrollment') }, site, 'simulated'),
      ),
    );
    await enroll(
      workspace,
      {
        person,
        name: `Synthetic person ${number}`,
        consent: { givenBy: 'person' },
        captures: held.map(({ id }) => id),
        exceptions: [],
        complete: true,
      },
      task,
    );
  }
}

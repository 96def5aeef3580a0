import { median, quantile } from 'simple-statistics';
import type { Task } from '../../../shared/progress.ts';
import { modalityOf, type Site } from '../../../shared/sites.ts';
import { drawCapture } from '../../biometrics/synthetic/draw.ts';
import { loadCodec } from '../../workers/read-sample.ts';
import type { GoodCapture } from '../recognition/captures.ts';
import { probeOf, search } from '../recognition/search.ts';
import type { Session } from '../session.ts';
import { range, timeEach } from './stopwatch.ts';

/** Each has other survivors, so no search finds its templates in the database's cache. */
export const SUBJECTS = 9;
const VERIFICATIONS_EACH = 5;

export interface DeskTimes {
  enrollMs: number;
  searchMs: number;
  verifyMs: number;
  /** How many of the subjects their search found. */
  found: number;
}

/** Enrolls a few people from drawn images, then searches for them and verifies them with others. */
export async function timeDesk(session: Session, site: Site, task: Task): Promise<DeskTimes> {
  const workspace = session.workspace!;
  const modality = modalityOf(site);
  const { encodePng } = await loadCodec();
  const subjects = range(SUBJECTS).map((subject) => ({
    person: `${modality}-${subject}`,
    images: [0, 1].map((take) => encodePng(drawCapture(modality, subject, take))),
  }));
  const capture = async (image: Uint8Array): Promise<string[]> => {
    task.signal.throwIfAborted();
    return [(await session.call('capture.fromFile', { site, bytes: image.slice() })).id];
  };

  const enrollments = await timeEach(subjects, async ({ person, images }) =>
    session.call('enroll.submit', {
      person,
      consent: { givenBy: 'person' },
      captures: await capture(images[0]),
      allowDuplicate: 'Benchmark',
    }),
  );

  let found = 0;
  const searches: number[] = [];
  for (const { person, images } of subjects) {
    const probes = workspace.captures.good(await capture(images[1])) as GoodCapture[];
    const times = await timeEach(probes, async (probe) => {
      const { hits } = await search(workspace, probeOf(workspace, probe), task);
      found += Number(hits[0]?.person.id === person);
    });
    searches.push(...times);
  }

  const verifications = await timeEach(
    range(VERIFICATIONS_EACH).flatMap(() => subjects),
    async ({ person, images }) =>
      session.call('verify.person', { person, captures: await capture(images[1]) }),
  );
  return {
    enrollMs: median(enrollments),
    searchMs: median(searches),
    verifyMs: quantile(verifications, 0.95),
    found,
  };
}

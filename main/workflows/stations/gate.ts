// What a station or branch adds to the rules of verification.
import type { LinkStatus } from '../../../shared/contract/stations.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import type { Workspace } from '../workspace.ts';
import { BundleAge, DAY_MS } from './bundle-age.ts';
import { linkOf, requireLink, requireUnwiped } from './link.ts';

const FAILED_SEARCHES_BEFORE_WAITING = 5;
const SEARCH_WAIT_MS = 30_000;
/** The share of the age limit after which the screen warns. */
const AGEING_FROM = 0.75;

interface FailedSearches {
  count: number;
  at: number;
}

const failedSearches = ({ registry }: Workspace): FailedSearches =>
  registry.settings.get('failed-searches') ?? { count: 0, at: 0 };

function searchWaitSeconds(workspace: Workspace): number {
  const { count, at } = failedSearches(workspace);
  // The distance is absolute so that a clock set back does not make the wait endless.
  const left = SEARCH_WAIT_MS - Math.abs(workspace.now() - at);
  return count < FAILED_SEARCHES_BEFORE_WAITING ? 0 : Math.max(Math.ceil(left / 1000), 0);
}

/** Inside a transaction. A match forgives one failure only, so an accomplice buys just one try. */
export function countSearch(workspace: Workspace, matched: boolean): void {
  if (workspace.kind !== 'station') return;
  const before = failedSearches(workspace).count;
  const count = Math.max(Math.min(before + (matched ? -1 : 1), FAILED_SEARCHES_BEFORE_WAITING), 0);
  workspace.registry.settings.set('failed-searches', { count, at: workspace.now() });
}

export function clearFailedSearches({ registry }: Workspace): void {
  registry.settings.set('failed-searches', { count: 0, at: 0 });
}

export function requireInService({ registry, operator, kind }: Workspace): void {
  if (kind === 'desk') return;
  requireUnwiped(requireLink(registry));
  if (!registry.ring.body.holders.some(({ id }) => id === operator.id))
    throw new VeilmarkError('account-withdrawn');
}

/** The time by which validity is judged. Away from the main desk, it never runs backwards. */
export async function trustedTime(workspace: Workspace): Promise<number> {
  if (workspace.kind === 'desk') return workspace.now();
  const madeAt = requireLink(workspace.registry).bundle.at;
  return Math.max(workspace.now(), madeAt + (await workspace.use(BundleAge).now()));
}

export async function requireFreshData(workspace: Workspace): Promise<void> {
  if (workspace.kind === 'desk') return;
  requireInService(workspace);
  const days = workspace.policy.stationMaxAgeDays;
  if ((await workspace.use(BundleAge).now()) > days * DAY_MS)
    throw new VeilmarkError('station-stale', { days });
}

/** `given` is what came with the eye or finger. */
export function requireAskedFor(workspace: Workspace, given: 'nothing' | 'id' | 'card'): void {
  if (workspace.kind !== 'station') return;
  const asked = workspace.policy.stationAsksFor;
  if (asked === 'card' && given !== 'card') throw new VeilmarkError('station-needs-card');
  if (given !== 'nothing') return;
  if (asked === 'id') throw new VeilmarkError('station-needs-id');
  const seconds = searchWaitSeconds(workspace);
  if (seconds > 0) throw new VeilmarkError('search-must-wait', { seconds });
}

export async function linkStatus(workspace: Workspace): Promise<Omit<LinkStatus, 'code'>> {
  const { registry, policy } = workspace;
  const link = linkOf(registry);
  const unsent = registry.branchWork.unsent();
  const counts = {
    people: registry.people.count(),
    searchWaitSeconds: searchWaitSeconds(workspace),
    unsent: unsent.length,
    exported: unsent.filter(({ exported }) => exported).length,
  };
  if (!link) return { state: 'unpaired', name: null, group: null, bundle: null, ...counts };

  const ageDays = (await workspace.use(BundleAge).now()) / DAY_MS;
  const maxAgeDays = policy.stationMaxAgeDays;
  const freshness =
    ageDays > maxAgeDays ? 'stale' : ageDays > AGEING_FROM * maxAgeDays ? 'ageing' : 'fresh';
  const { number, at: madeAt } = link.bundle;
  return {
    state: link.wiped ? 'wiped' : freshness,
    name: link.name,
    group: link.group,
    bundle: { number, madeAt, ageDays: Math.floor(ageDays), maxAgeDays },
    ...counts,
  };
}

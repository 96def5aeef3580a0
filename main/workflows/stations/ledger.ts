// Each bundle carries a ledger of all that the desk has withdrawn, and each receipt brings it back,
// so that a desk restored from a backup can catch up. Only the desk can read or write one: a
// station learns nothing from it, and a stolen one cannot have anyone erased.
import { formatMessage } from '../../../shared/messages/index.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import type { LogAction } from '../../../shared/people.ts';
import type { Task } from '../../../shared/progress.ts';
import { detailsOf } from '../../store/audit-log.ts';
import { decrypt, encrypt, subkey } from '../../store/crypto.ts';
import type { Key } from '../../store/keys.ts';
import type { Peer } from '../../store/peers.ts';
import type { Registry } from '../../store/registry.ts';
import { replayKeyRevocations, replayPerson } from '../backup/replay.ts';
import type { ErasureCause } from '../people/erase.ts';
import type { Workspace } from '../workspace.ts';
import { adoptPeer, dropFromQueue } from './carry-over.ts';
import { rememberSuspended } from './enrollments.ts';

/** Times say when, so that what the restored desk has decided since is left alone. */
interface Withdrawal {
  erased?: ErasureCause;
  revoked?: { issue: number; idTag: string };
  suspendedAt?: number;
  cardVoidedAt?: number;
}

interface Ledger {
  people: Record<string, Withdrawal>;
  erasedIds: [idTag: string, nextIssue: number][];
  keys: Pick<Key, 'id' | 'state' | 'group'>[];
  peers: Omit<Peer, 'number' | 'caughtUp' | 'report'>[];
  /** When each account was last disabled or reset, which ends its passphrase. */
  accounts: Record<string, number>;
}

const keyOf = ({ ring }: Registry): Buffer => subkey(ring.secrets.exchangeKey, 'ledger');

function withdrawalsOf({ log, people }: Registry): Ledger['people'] {
  const found: Ledger['people'] = {};
  const note = (uuid: string, more: Withdrawal): unknown =>
    Object.assign((found[uuid] ??= {}), more);

  for (const entry of log.ofAction('erased'))
    note(entry.person!, { erased: (detailsOf(entry).cause as ErasureCause) ?? 'request' });
  for (const entry of log.ofAction('revoked')) {
    const person = people.byUuid(entry.person!);
    if (person)
      note(person.uuid, { revoked: { issue: person.issue, idTag: people.tagOf(person.id) } });
  }
  for (const { person, at } of log.ofAction('suspended'))
    if (people.byUuid(person!)?.suspended) note(person!, { suspendedAt: at });

  const cards = Map.groupBy(log.ofAction('card-issued'), ({ person }) => person);
  const replacements = [...cards.values()].flatMap((issued) => issued.slice(1));
  const voidings = [...log.ofAction('card-cancelled'), ...replacements];
  for (const { person, at } of voidings.sort((a, b) => a.at - b.at))
    note(person!, { cardVoidedAt: at });
  return found;
}

function accountEndings({ log }: Registry): Ledger['accounts'] {
  const entries = [...log.ofAction('operator-disabled'), ...log.ofAction('operator-reset')];
  return Object.fromEntries(
    entries.sort((a, b) => a.at - b.at).map((entry) => [detailsOf(entry).operator, entry.at]),
  ) as Ledger['accounts'];
}

export function sealLedger(registry: Registry): string {
  const ledger: Ledger = {
    people: withdrawalsOf(registry),
    erasedIds: registry.people.erasedIds(),
    keys: registry.keys.all().map(({ id, state, group }) => ({ id, state, group })),
    peers: registry.peers
      .all()
      .filter((peer) => registry.peers.isGenuine(peer))
      .map(({ name, group, signingKey, recipient, state, since }) => ({
        name,
        group,
        signingKey,
        recipient,
        state,
        since,
      })),
    accounts: accountEndings(registry),
  };
  return encrypt(keyOf(registry), ledger);
}

function replayKeys(
  workspace: Workspace,
  known: Ledger['keys'],
  reason: string,
  task: Task,
): Promise<number> {
  const live = workspace.registry.keys.live();
  // A key that has since gone to another group here would be shared between two.
  const isShared = ({ id, group }: Ledger['keys'][number]): boolean =>
    live.some((key) => key.id === id && key.group && group && key.group !== group);
  const revoked = known
    .filter((key) => key.state === 'revoked' || isShared(key))
    .map(({ id }) => id);
  const active = known
    .filter(({ state }) => state === 'active')
    .map(({ group, id }) => [group!, id] as const);
  return replayKeyRevocations(workspace, revoked, reason, task, Object.fromEntries(active));
}

function replayPeople(workspace: Workspace, ledger: Ledger, reason: string): number {
  const { people, log } = workspace.registry;
  for (const [idTag, nextIssue] of ledger.erasedIds) people.rememberErased(idTag, nextIssue);
  // One that came after an erasure which this desk knows of is rightly waiting.
  let replayed = dropFromQueue(
    workspace.registry,
    ({ enrollment: { person } }) =>
      ledger.people[person.uuid]?.erased !== undefined &&
      !log.about(person.uuid).some(({ action }) => action === 'erased'),
  );
  const suspendedStrangers: string[] = [];
  for (const [uuid, known] of Object.entries(ledger.people)) {
    const { erased, revoked, suspendedAt, cardVoidedAt } = known;
    const person = people.byUuid(uuid);
    if (!person) {
      if (revoked) people.rememberErased(revoked.idTag, revoked.issue);
      if (suspendedAt !== undefined) suspendedStrangers.push(uuid);
      continue;
    }
    const stands = (at: number | undefined, undoneBy: LogAction): boolean =>
      at !== undefined &&
      !log.about(uuid).some((entry) => entry.action === undoneBy && entry.at >= at);
    const restrictions = {
      erased,
      issue: revoked?.issue,
      suspended: stands(suspendedAt, 'resumed'),
      cardCancelled: person.card === 'issued' && stands(cardVoidedAt, 'card-issued'),
    };
    replayed += replayPerson(workspace, person, restrictions, reason).length;
  }
  rememberSuspended(workspace.registry, suspendedStrangers);
  return replayed;
}

/** The operator's own account is spared, or nobody might be left to reset the others. */
function replayAccounts(workspace: Workspace, endings: Ledger['accounts'], reason: string): number {
  const { operators } = workspace.registry;
  const here = accountEndings(workspace.registry);
  const ended = operators
    .list()
    .filter(({ id, disabled }) => !disabled && endings[id] > (here[id] ?? 0))
    .filter(({ id }) => id !== workspace.operator.id);
  for (const { id } of ended) {
    operators.disable(id);
    workspace.record('operator-disabled', null, { operator: id, reason });
  }
  return ended.length;
}

/** Inside a transaction. Returns how many withdrawals had to be made again. */
export async function replayLedger(
  workspace: Workspace,
  sealed: string,
  task: Task,
): Promise<number> {
  const ledger = decrypt<Ledger>(keyOf(workspace.registry), sealed);
  if (!ledger) throw new VeilmarkError('transfer-altered');
  const reason = formatMessage('en', 'reason.learned-from-receipt');
  const keys = await replayKeys(workspace, ledger.keys, reason, task);
  for (const peer of ledger.peers) adoptPeer(workspace, peer);
  return (
    keys +
    replayPeople(workspace, ledger, reason) +
    replayAccounts(workspace, ledger.accounts, reason)
  );
}

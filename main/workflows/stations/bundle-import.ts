import { z } from 'zod';
import type { RequestOf } from '../../../shared/contract/index.ts';
import type { BundleImport } from '../../../shared/contract/stations.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import type { Task } from '../../../shared/progress.ts';
import { randomKey } from '../../store/crypto.ts';
import { kindOf } from '../../store/peers.ts';
import type { Registry } from '../../store/registry.ts';
import { pace } from '../pace.ts';
import { IMPOSTOR_TALLIES } from '../recognition/thresholds.ts';
import type { Workspace } from '../workspace.ts';
import { takeAccounts } from './accounts.ts';
import { BundleAge } from './bundle-age.ts';
import { copiesOf, copyWriter, digestOf, removeCopy } from './copies.ts';
import { type BundleHead, bundleHead, bundleTail, personCopy } from './frames.ts';
import { requireCode } from './identity.ts';
import type { Label } from './label.ts';
import { type Link, linkOf, requireUnwiped } from './link.ts';
import { putUnsentBack, setUnsentAside } from './outbox.ts';
import { SealedFile } from './sealed-file.ts';

function requireFromOwnDesk(registry: Registry, { from, to }: Label, code?: string): void {
  const { desk } = registry.ring.secrets;
  if (desk && desk.signingKey !== from.signingKey) throw new VeilmarkError('bundle-other-desk');
  if (to !== registry.ring.body.signingKey) throw new VeilmarkError('bundle-other-station');
  if (code !== undefined) requireCode(from, code);
  else if (!desk) throw new VeilmarkError('code-needed');
}

/** A bundle must name the one held here, so that no restored or copied desk can undo a revocation. */
function requireInOrder({ number, follows, base }: BundleHead, link: Link | undefined): void {
  const held = link?.bundle.number ?? 0;
  if (number <= held) throw new VeilmarkError('bundle-older', { number, held });
  if (link && !follows.includes(link.bundle.id)) throw new VeilmarkError('bundle-desk-behind');
  if (base !== null && base > held) throw new VeilmarkError('bundle-lacks-base', { base });
}

/** Returns the ids of the keys that it revoked. */
function takeKeys(workspace: Workspace, sent: BundleHead['keys']): string[] {
  const { keys } = workspace.registry;
  const dropped = keys.live().filter(({ id }) => !sent.some((key) => key.id === id));
  for (const key of dropped) keys.revoke(key, workspace.now());
  for (const { bits, ...key } of sent) keys.put(key, bits);
  return dropped.map(({ id }) => id);
}

function takeSettings(
  { ring, settings, people }: Registry,
  head: BundleHead,
  { from }: Label,
): void {
  const { demo, endorsement, branch } = head;
  if (!ring.secrets.desk)
    ring.edit((secrets, body) => {
      Object.assign(body, { kind: kindOf(head), demo, endorsement });
      secrets.desk = from;
      if (branch) secrets.idKey = branch.idKey;
    });
  settings.set('policy', head.policy);
  settings.set(IMPOSTOR_TALLIES, head.impostorTallies);
  settings.set('desk-ledger', head.ledger);
  for (const wording of branch?.wordings ?? []) settings.putWording(wording);
  for (const [idTag, nextIssue] of branch?.erasedIds ?? []) people.rememberErased(idTag, nextIssue);
  if (head.scope === 'wipe') {
    people.forgetErasedIds();
    ring.edit((secrets) => (secrets.idKey = randomKey()));
  }
}

/** Inside a transaction: for someone whose copy is gone for good. */
function eraseTraces(workspace: Workspace, uuid: string, action: 'erased' | 'handed-over'): void {
  const { log } = workspace.registry;
  const last = log.about(uuid).at(-1);
  if (!last || last.action === 'erased') return;
  log.eraseDetailsAbout(uuid);
  workspace.record(action, { uuid });
}

async function takePeople(
  workspace: Workspace,
  sealed: SealedFile,
  head: BundleHead,
  task: Task,
): Promise<void> {
  const { registry } = workspace;
  const { people, keys, templates } = registry;
  const key = head.scope === 'wipe' ? undefined : keys.own();
  const write = key && copyWriter(registry, key);
  const mayHoldSame = key && templates.lastPerson(key) > 0;
  const sent = new Set<string>();
  for await (const copies of sealed.run(z.array(personCopy))) {
    await pace(task, 'importing', ...sealed.progress);
    for (const copy of copies) {
      sent.add(copy.uuid);
      const held = mayHoldSame && people.byUuid(copy.uuid);
      if (!held || digestOf(copiesOf(registry, key, [held])[0]) !== digestOf(copy)) write!(copy);
    }
  }

  for (const person of head.removed.flatMap((uuid) => people.byUuid(uuid) ?? []))
    removeCopy(registry, person);
  if (head.scope !== 'changes') {
    for (const batch of people.batches()) {
      await pace(task, 'importing', ...sealed.progress);
      for (const person of batch) if (!sent.has(person.uuid)) removeCopy(registry, person);
    }
    if (key) templates.destroyOwnerless(key);
  }
  for (const uuid of head.erased) eraseTraces(workspace, uuid, 'erased');
}

/** Inside a transaction. Returns the names of the accounts that were left out. */
async function apply(
  workspace: Workspace,
  sealed: SealedFile,
  head: BundleHead,
  task: Task,
): Promise<string[]> {
  const { registry } = workspace;
  const { id, number, at, scope, name, group, logHead } = head;
  const enrolledHere = setUnsentAside(registry, head.branch?.acknowledged ?? []);
  const count = registry.branchWork.unsent().length;
  if (scope === 'wipe' && count > 0) throw new VeilmarkError('branch-has-unsent', { count });

  takeSettings(registry, head, sealed.label);
  const revokedKeys = takeKeys(workspace, head.keys);
  await takePeople(workspace, sealed, head, task);
  const { contents } = await sealed.next(bundleTail);
  await sealed.end();
  for (const uuid of putUnsentBack(registry, enrolledHere))
    eraseTraces(workspace, uuid, 'handed-over');

  const before = linkOf(registry)?.accounts ?? {};
  const { accounts, skipped } = takeAccounts(registry, head.accounts, before);
  workspace.use(BundleAge).restart(at);
  const wiped = scope === 'wipe';
  const link: Link = { name, group, bundle: { id, number, at }, logHead, accounts, wiped };
  registry.settings.set('desk-link', link);
  const keys = head.keys.map((key) => key.id);
  workspace.record('bundle-imported', null, { number, scope, contents, keys, revokedKeys });
  if (wiped) workspace.record('station-wiped', null);
  return skipped;
}

export async function importBundle(
  workspace: Workspace,
  { file, code }: RequestOf<'bundle.import'>,
  task: Task,
): Promise<BundleImport> {
  const { registry } = workspace;
  const sealed = await SealedFile.check(file, 'bundle', task);
  requireFromOwnDesk(registry, sealed.label, code);

  return sealed.read(registry, async () => {
    const head = await sealed.next(bundleHead);
    const link = linkOf(registry);
    const result = (outcome: BundleImport['outcome'], skipped: string[]): BundleImport => ({
      outcome,
      number: head.number,
      people: registry.people.count(),
      skippedAccounts: skipped,
    });
    if (head.id === link?.bundle.id) return result('already-imported', []);
    if (link && head.scope !== 'wipe') requireUnwiped(link);
    requireInOrder(head, link);

    const skipped = await registry.transact(() => apply(workspace, sealed, head, task));
    await workspace.engine.forgetTokens();
    if (head.scope !== 'wipe') return result('imported', skipped);
    await Promise.all([workspace.wiper.finish(), workspace.engine.clearGallery()]);
    return result('wiped', skipped);
  });
}

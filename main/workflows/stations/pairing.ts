import type { OutputOf, RequestOf } from '../../../shared/contract/index.ts';
import { DESK_GROUP } from '../../../shared/contract/keys.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import { writeDurably } from '../../store/files.ts';
import { isServed } from '../../store/peers.ts';
import type { Registry } from '../../store/registry.ts';
import { foundRegistry } from '../accounts/create.ts';
import { outputFile } from '../output-file.ts';
import type { Session } from '../session.ts';
import type { Workspace } from '../workspace.ts';
import { codeOf, ownCode, publicKeysOf, requireCode } from './identity.ts';
import { labelText, readLabel } from './label.ts';
import { requireServed, restoredAt, summarise } from './overview.ts';

export async function writeRequest(registry: Registry, file: string): Promise<{ code: string }> {
  const from = await publicKeysOf(registry);
  writeDurably(outputFile(registry, file), labelText('request', { from, to: null }));
  return { code: codeOf(from) };
}

/** If the request cannot be written, no registry is left either. */
export async function initStation(
  session: Session,
  { file, ...administrator }: RequestOf<'station.init'>,
): Promise<OutputOf<'station.init'>> {
  let code!: string;
  const { recoveryKey } = await foundRegistry(
    session,
    { ...administrator, kind: 'station', demo: false },
    async (registry) => void ({ code } = await writeRequest(registry, file)),
  );
  return { code, recoveryKey };
}

/** The group as the registry spells it, or null for a branch. */
function chosenGroup(
  { keys }: Registry,
  { group, branch }: RequestOf<'stations.approve'>,
): string | null {
  if (branch === (group !== undefined)) throw new VeilmarkError('station-group-or-branch');
  if (group === undefined) return null;
  const key = keys.activeIn(group);
  if (!key) throw new VeilmarkError('group-unknown', { group });
  if (key.group === DESK_GROUP) throw new VeilmarkError('station-desk-group');
  return key.group;
}

/** Approving a request again in the same way is harmless, and shows the desk's code again. */
export async function approve(
  workspace: Workspace,
  request: RequestOf<'stations.approve'>,
): Promise<OutputOf<'stations.approve'>> {
  const { registry } = workspace;
  const group = chosenGroup(registry, request);
  const { from } = await readLabel(request.file, 'request');
  requireCode(from, request.code);

  const known = registry.peers.bySigningKey(from.signingKey);
  const namesake = registry.peers.named(request.name).find(isServed);
  if (known) requireServed(registry, known);
  if (known && (known.number !== namesake?.number || known.group !== group))
    throw new VeilmarkError('station-already-paired', { station: known.name });
  if (!known && namesake) throw new VeilmarkError('station-exists', { station: namesake.name });

  const peer = await registry.transact(() => {
    const { name } = request;
    workspace.record('station-approved', null, { station: name, group, code: codeOf(from) });
    return registry.peers.put({
      ...(known ?? { ...from, name, group, state: 'active', since: workspace.now(), report: null }),
      // If it does hold a bundle that this desk has lost, it refuses the next and says why.
      caughtUp: restoredAt(registry),
    });
  });
  return { code: await ownCode(registry), station: summarise(workspace, peer) };
}

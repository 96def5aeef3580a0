import { foldId } from '../../../shared/text.ts';
import type { Account } from '../../store/accounts.ts';
import { digest } from '../../store/crypto.ts';
import type { Peer } from '../../store/peers.ts';
import type { Registry } from '../../store/registry.ts';
import type { Link } from './link.ts';

/** A thief can try passphrases against every account on a station, so it gets only attendants'. */
export function accountsFor({ operators }: Registry, { group }: Peer): Account[] {
  return operators.accounts().filter(({ role }) => group === null || role === 'verifier');
}

/**
 * Inside a transaction. Local accounts stay, and keep their names. A passphrase changed here holds
 * until the account changes at the desk.
 */
export function takeAccounts(
  { operators, ring }: Registry,
  sent: readonly Account[],
  before: Link['accounts'],
): { accounts: Link['accounts']; skipped: string[] } {
  const held = operators.accounts();
  const localNames = held.filter(({ id }) => !(id in before)).map(({ name }) => foldId(name));
  const isShadowed = ({ name }: Account): boolean => localNames.includes(foldId(name));

  const accounts: Link['accounts'] = {};
  for (const account of sent.filter((one) => !isShadowed(one))) {
    const { id, publicKey, wrap } = account;
    accounts[id] = digest(JSON.stringify(account));
    if (accounts[id] === before[id]) continue;
    // A new passphrase alone does not call for new storage keys.
    if (held.some((one) => one.id === id && one.publicKey === publicKey))
      ring.edit(() => (ring.wraps[id] = wrap));
    else operators.put(account);
  }
  for (const id of Object.keys(before)) if (!(id in accounts)) operators.disable(id);
  return { accounts, skipped: sent.filter(isShadowed).map(({ name }) => name) };
}

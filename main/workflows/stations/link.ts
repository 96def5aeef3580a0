import { VeilmarkError } from '../../../shared/errors.ts';
import type { Registry } from '../../store/registry.ts';
import type { BundleHead } from './frames.ts';

/** What a station or branch keeps of its latest bundle. */
export interface Link extends Pick<BundleHead, 'name' | 'group' | 'logHead'> {
  bundle: Pick<BundleHead, 'id' | 'number' | 'at'>;
  /** A digest of each account as the desk last sent it, by id. */
  accounts: Record<string, string>;
  wiped: boolean;
}

export const linkOf = ({ settings }: Registry): Link | undefined => settings.get('desk-link');

export function requireLink(registry: Registry): Link {
  const link = linkOf(registry);
  if (!link) throw new VeilmarkError('no-key');
  return link;
}

export function requireUnwiped(link: Link): void {
  if (link.wiped) throw new VeilmarkError('station-retired', { station: link.name });
}

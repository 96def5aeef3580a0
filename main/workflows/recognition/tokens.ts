import { VeilmarkError } from '../../../shared/errors.ts';
import type { Modality } from '../../../shared/sites.ts';
import { CURRENT } from '../../biometrics/modalities.ts';
import { deriveToken } from '../../biometrics/protection/token.ts';
import type { Token } from '../../biometrics/types.ts';
import { digest } from '../../store/crypto.ts';
import type { Key } from '../../store/keys.ts';
import type { Person } from '../../store/people.ts';
import { plainSecret } from '../../store/printed-secret.ts';
import type { Registry } from '../../store/registry.ts';
import type { TemplateFormat } from '../../store/templates.ts';

export type Holder = Pick<Person, 'id' | 'issue' | 'card' | 'cardDigest'>;

export const digestOfCard = (card: string): string => digest(`veilmark card ${plainSecret(card)}`);

/** A card goes into all of its holder's tokens but the desk's. */
export const needsCard = (key: Key, person: Pick<Person, 'card'>): boolean =>
  key.pool === 'stations' && person.card !== 'none';

export function requireCard(person: Holder, card: string | undefined): asserts card is string {
  if (person.card === 'cancelled') throw new VeilmarkError('card-cancelled', { id: person.id });
  if (card === undefined) throw new VeilmarkError('card-needed', { id: person.id });
  if (digestOfCard(card) !== person.cardDigest)
    throw new VeilmarkError('card-wrong', { id: person.id });
}

export function formatOf(modality: Modality): TemplateFormat {
  const { scheme, pipeline } = CURRENT[modality];
  return { scheme: scheme.name, parameters: scheme.parameters, pipeline: pipeline.version };
}

/** The token of everyone at an issue number who needs no card under this key. */
export function sharedToken(
  registry: Registry,
  key: Key,
  modality: Modality,
  issue: number,
): Token {
  return deriveToken(registry.keys.bitsOf(key), CURRENT[modality].scheme.name, issue);
}

export function tokenFor(
  registry: Registry,
  key: Key,
  modality: Modality,
  person: Holder,
  card?: string,
): Token {
  if (!needsCard(key, person)) return sharedToken(registry, key, modality, person.issue);
  requireCard(person, card);
  return deriveToken(
    registry.keys.bitsOf(key),
    CURRENT[modality].scheme.name,
    person.issue,
    Buffer.from(plainSecret(card)),
  );
}

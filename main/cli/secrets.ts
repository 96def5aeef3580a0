import { VeilmarkError } from '../../shared/errors.ts';
import type { Cli } from './cli.ts';

/** From the environment or a hidden prompt, since other users can read a command's arguments. */
export async function askSecret(variable: string, message: string): Promise<string> {
  const given = process.env[variable];
  if (given) return given;
  if (!process.stdin.isTTY) throw new VeilmarkError('secret-needed', { variable });
  const { default: password } = await import('@inquirer/password');
  return password({ message }, { output: process.stderr }).catch(() => {
    throw new VeilmarkError('cancelled');
  });
}

/** Asks twice, so that a slip of the hand locks nobody out. */
export async function askNewPassphrase(
  { t }: Cli,
  variable: string,
  operator: string,
): Promise<string> {
  const passphrase = await askSecret(variable, t('prompt.new-passphrase', { operator }));
  if (passphrase !== (await askSecret(variable, t('prompt.again'))))
    throw new VeilmarkError('passphrases-differ');
  return passphrase;
}

export async function askCard({ t }: Cli, wanted?: boolean): Promise<string | undefined> {
  return wanted ? askSecret('VEILMARK_CARD', t('card.scan')) : undefined;
}

export async function askApprover(
  { t }: Cli,
  operator?: string,
): Promise<{ operator: string; passphrase: string } | undefined> {
  if (operator === undefined) return undefined;
  const question = t('prompt.passphrase', { operator });
  return { operator, passphrase: await askSecret('VEILMARK_APPROVER_PASSPHRASE', question) };
}

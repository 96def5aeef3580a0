import { VeilmarkError } from '../../../shared/errors.ts';
import type { Site } from '../../../shared/sites.ts';
import { site } from '../arguments.ts';
import { finishWithRetake, idsOf, type Taken, takeSamples, unlockToCapture } from '../captures.ts';
import type { Cli } from '../cli.ts';
import { describeCandidates } from '../describe.ts';
import { EXIT } from '../output.ts';
import { askApprover, askCard } from '../secrets.ts';

interface EnrollOptions {
  person: string;
  name?: string;
  consent?: true;
  guardian?: string;
  site: Site;
  sensor?: string;
  exception?: string;
  proof?: string;
  proofSite?: Site;
  proofSensor?: string;
  card?: true;
  allowDuplicate?: string;
  approver?: string;
}

async function takeProof(cli: Cli, options: EnrollOptions): Promise<Taken[]> {
  const { proof, proofSite, proofSensor, person: subject } = options;
  if (!proof && !proofSite && !proofSensor) return [];
  if (!proofSite) throw new VeilmarkError('proof-site-needed');
  const sensor = proofSensor ?? (proof ? undefined : options.sensor);
  return takeSamples(cli, proof ? [proof] : [], { sensor, site: proofSite, samples: 1, subject });
}

async function takeSite(cli: Cli, files: string[], options: EnrollOptions): Promise<Taken[]> {
  const { site, sensor, exception, person: subject } = options;
  if (exception !== undefined && files.length === 0 && !sensor) return [];
  const { samplesPerSite: samples } = await cli.call('policy.get');
  return takeSamples(cli, files, { sensor, site, samples, subject });
}

async function enroll(cli: Cli, files: string[], options: EnrollOptions): Promise<void> {
  const { t, output } = cli;
  const { person, name, guardian, site, exception, allowDuplicate } = options;
  if (!options.consent) throw new VeilmarkError('consent-needed');
  await unlockToCapture(cli);
  await cli.require('enroll.submit');
  const approver = await askApprover(cli, options.approver);
  const card = await askCard(cli, options.card);
  const proof = await takeProof(cli, options);
  const samples = await takeSite(cli, files, options);

  const enrollment = await cli.call('enroll.submit', {
    person,
    name,
    consent: guardian ? { givenBy: 'guardian', guardian } : { givenBy: 'person' },
    captures: idsOf(samples),
    exceptions: exception === undefined ? [] : [{ site, reason: exception }],
    proof: proof.at(0)?.id,
    card,
    allowDuplicate,
    approver,
  });
  if (enrollment.outcome === 'retake')
    return finishWithRetake(cli, enrollment, [...proof, ...samples]);
  if (enrollment.outcome === 'duplicate') {
    const text = `${t('cli.duplicate')}\n${describeCandidates(cli, enrollment.candidates)}`;
    const error = { code: 'duplicate', message: t('cli.duplicate') };
    return output.finish({ ...enrollment, error }, text, EXIT.refused);
  }
  const { outcome, missingSites, person: summary } = enrollment;
  const lines = [t('cli.enrolled', { id: summary.id, site: t(`site.${site}`) })];
  if (missingSites.length > 0) lines.push(t('cli.missing', { sites: missingSites.join(', ') }));
  output.finish({ outcome, person: summary.id, site, missingSites }, lines.join('\n'));
}

export function addEnrollCommands(cli: Cli): void {
  const { t, output } = cli;

  cli
    .command('enroll [files...]', 'help.enroll')
    .requiredOption('--person <id>', t('option.person'))
    .option('--name <text>', t('option.name'))
    .option('--consent', t('option.consent'))
    .option('--guardian <name>', t('option.guardian'))
    .requiredOption('--site <site>', t('option.site'), site)
    .option('--sensor <id>', t('option.sensor'))
    .option('--exception <reason>', t('option.exception'))
    .option('--proof <file>', t('option.proof'))
    .option('--proof-site <site>', t('option.proof-site'), site)
    .option('--proof-sensor <id>', t('option.proof-sensor'))
    .option('--card', t('option.card'))
    .option('--allow-duplicate <reason>', t('option.allow-duplicate'))
    .option('--approver <name>', t('option.approver'))
    .action((files: string[], options: EnrollOptions) => enroll(cli, files, options));

  cli
    .command('stop-duplicate <id>', 'help.stop-duplicate')
    .requiredOption('--reason <text>', t('option.reason'))
    .option('--approver <name>', t('option.approver'))
    .action(async (candidate: string, options: { reason: string; approver?: string }) => {
      await cli.require('enroll.stopDuplicate');
      const approver = await askApprover(cli, options.approver);
      await cli.call('enroll.stopDuplicate', { candidate, reason: options.reason, approver });
      output.finish({ outcome: 'stopped', person: candidate }, t('action.duplicate-stopped'));
    });
}

import type { RequestOf } from '../../../shared/contract/index.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import {
  type ListedSensor,
  type PortRange,
  type SensorIdentity,
  type SensorList,
  SensorSetup,
} from '../../../shared/sensors.ts';
import { attachedSensors, sensorsCalled, type Surroundings } from '../../sensors/drivers.ts';
import type { Sensor } from '../../sensors/sensor.ts';
import type { Workspace } from '../workspace.ts';

const APPROVALS = 'sensor-approvals';
const SBI_PORTS = 'sbi-ports';

/** The name and driver are kept so that an unplugged sensor can still be listed. */
type Approval = Pick<SensorIdentity, 'id' | 'driver' | 'name'> & { setup: SensorSetup };

const approvalsOf = ({ registry }: Workspace): Approval[] => registry.settings.get(APPROVALS) ?? [];

function surroundings({ demo, registry, options }: Workspace): Surroundings {
  const sbiPorts = registry.settings.get<PortRange | null>(SBI_PORTS) ?? null;
  return { demo, sbiPorts, systemCamera: options.host.systemCamera };
}

function setupOf(
  { id, driver, modality }: SensorIdentity,
  approvals: Approval[],
): SensorSetup | null {
  if (driver === 'simulated') return SensorSetup.parse({ modality });
  return approvals.find((approval) => approval.id === id)?.setup ?? null;
}

const fingerprintOf = ({ identity }: Sensor): string | null =>
  identity.certificate?.fingerprint ?? null;

/** Of devices that claim one ID, the one with the pinned certificate is the real one. */
function preferPinned(namesakes: Sensor[], setup: SensorSetup | null): Sensor {
  return namesakes.find((sensor) => fingerprintOf(sensor) === setup?.certificate) ?? namesakes[0];
}

function judged(sensor: Sensor, setup: SensorSetup | null): ListedSensor {
  const { identity } = sensor;
  const changed = setup && fingerprintOf(sensor) !== setup.certificate;
  const problem =
    identity.problem ?? (changed ? { code: 'sensor-certificate' as const, values: {} } : null);
  return { ...identity, problem, attached: true, setup };
}

export async function listSensors(workspace: Workspace): Promise<SensorList> {
  const around = surroundings(workspace);
  const approvals = approvalsOf(workspace);
  const { sensors, notices } = await attachedSensors(around);
  const byId = Map.groupBy(sensors, ({ identity }) => identity.id);
  const attached = [...byId.values()].map((namesakes) => {
    const setup = setupOf(namesakes[0].identity, approvals);
    return judged(preferPinned(namesakes, setup), setup);
  });
  const unplugged = approvals
    .filter(({ id }) => !byId.has(id))
    .map((approval) => ({
      ...approval,
      modality: null,
      certificate: null,
      problem: null,
      attached: false,
    }));
  return { sensors: [...attached, ...unplugged], notices, sbiPorts: around.sbiPorts };
}

/** The only way to a sensor that may be captured from. */
export async function approvedSensor(
  workspace: Workspace,
  id: string,
): Promise<{ sensor: Sensor; setup: SensorSetup }> {
  const around = surroundings(workspace);
  const approvals = approvalsOf(workspace);
  const namesakes = await sensorsCalled(id, around);
  if (namesakes.length === 0) {
    const driver = approvals.find((approval) => approval.id === id)?.driver;
    if (!driver) throw new VeilmarkError('sensor-unknown', { sensor: id });
    if (driver === 'sbi') throw new VeilmarkError(around.sbiPorts ? 'sensor-service' : 'sbi-off');
    throw new VeilmarkError(
      driver === 'camera' && !around.systemCamera ? 'camera-needs-window' : 'sensor-unplugged',
    );
  }
  const setup = setupOf(namesakes[0].identity, approvals);
  if (!setup) throw new VeilmarkError('sensor-not-approved', { sensor: id });
  const sensor = preferPinned(namesakes, setup);
  const { problem } = judged(sensor, setup);
  if (problem) throw new VeilmarkError(problem.code, problem.values);
  return { sensor, setup };
}

/** Suppliers write fingerprints in either case, with colons, spaces or neither. */
const bareHex = (fingerprint: string | null): string | undefined =>
  fingerprint?.replace(/[\s:]/g, '').toUpperCase();

export async function approve(
  workspace: Workspace,
  { sensor: id, ...wanted }: RequestOf<'sensors.approve'>,
): Promise<SensorSetup> {
  const namesakes = await sensorsCalled(id, surroundings(workspace));
  if (namesakes.length === 0) throw new VeilmarkError('sensor-unknown', { sensor: id });
  const meant = namesakes.filter(
    (one) => !wanted.certificate || bareHex(fingerprintOf(one)) === bareHex(wanted.certificate),
  );
  if (new Set(meant.map(fingerprintOf)).size !== 1) throw new VeilmarkError('sensor-fingerprint');

  const { driver, name, problem, modality: fixed } = meant[0].identity;
  if (problem) throw new VeilmarkError(problem.code, problem.values);
  const modality = wanted.modality ?? fixed;
  if (!modality) throw new VeilmarkError('sensor-modality-needed');
  if (fixed && fixed !== modality) throw new VeilmarkError('sensor-modality', { modality: fixed });
  if (driver !== 'uvc' && (wanted.greyAsYuy2 || (wanted.exposureMs ?? wanted.gain) !== null)) {
    throw new VeilmarkError('sensor-control');
  }

  const setup = { ...wanted, modality, certificate: fingerprintOf(meant[0]) };
  await workspace.registry.transact(() => {
    const others = approvalsOf(workspace).filter((approval) => approval.id !== id);
    workspace.registry.settings.set(APPROVALS, [...others, { id, driver, name, setup }]);
    workspace.record('sensor-approved', null, { sensor: id, setup });
  });
  return setup;
}

export function withdraw(workspace: Workspace, id: string): Promise<void> {
  return workspace.registry.transact(() => {
    const approvals = approvalsOf(workspace);
    const others = approvals.filter((approval) => approval.id !== id);
    if (others.length === approvals.length)
      throw new VeilmarkError('sensor-no-approval', { sensor: id });
    workspace.registry.settings.set(APPROVALS, others);
    workspace.record('sensor-withdrawn', null, { sensor: id });
  });
}

export function setSbiPorts(workspace: Workspace, ports: PortRange | null): Promise<void> {
  return workspace.registry.transact(() => {
    workspace.registry.settings.set(SBI_PORTS, ports);
    workspace.record('sbi-discovery-set', null, { ports });
  });
}

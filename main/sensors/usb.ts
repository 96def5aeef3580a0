/// <reference types="w3c-web-usb" />
import { type ErrorCode, toFault, VeilmarkError } from '../../shared/errors.ts';
import type { DriverName, SensorIdentity } from '../../shared/sensors.ts';
import type { Modality } from '../../shared/sites.ts';
import type { Sensor } from './sensor.ts';

type Listed = Awaited<ReturnType<(typeof import('usb'))['usb']['getDevices']>>[number];

/** The package takes a time-out that the WebUSB typings leave out. */
export type UsbDevice = Listed & {
  transferIn(endpoint: number, length: number, timeoutMs: number): Promise<USBInTransferResult>;
};

/** The package throws plain errors, which only their text tells apart. */
const FAULTS: [RegExp, ErrorCode][] = [
  [/cancelled/i, 'sensor-silent'],
  [/stall|fault/i, 'sensor-stalled'],
  [/disconnected|device not found|errno 19/i, 'sensor-unplugged'],
  [/busy/i, 'sensor-busy'],
  [/^(open|claimInterface) error/, 'sensor-access'],
  [/^\w+ error: /, 'sensor-stalled'],
];

export function usbFaultCode(error: unknown): ErrorCode | undefined {
  if (error instanceof VeilmarkError) return error.code;
  return FAULTS.find(([pattern]) => pattern.test((error as Error).message))?.[1];
}

const hex = (id: number): string => id.toString(16).padStart(4, '0');

function explain(error: unknown, device: UsbDevice): unknown {
  const code = usbFaultCode(error);
  if (!code || error instanceof VeilmarkError) return error;
  const ids = { vendor: hex(device.vendorId), product: hex(device.productId) };
  return new VeilmarkError(code, { platform: process.platform, ...ids }, { cause: error });
}

export function bytesOf({ data }: USBInTransferResult): Buffer {
  return data ? Buffer.from(data.buffer, data.byteOffset, data.byteLength) : Buffer.alloc(0);
}

/** The string getters may have to open the device, and throw when they cannot. */
function label(device: UsbDevice, field: 'productName' | 'serialNumber'): string {
  try {
    return device[field]?.replace(/\p{C}/gu, '').trim() ?? '';
  } catch {
    return '';
  }
}

/** How a driver recognises and runs its devices. */
export interface UsbDriver {
  name: DriverName;
  modality: Modality | null;
  /** Judges by the device descriptor, which needs no access to the device. */
  mayDrive(device: UsbDevice): boolean;
  /** The interfaces to claim, or null if the device turns out not to be this driver's. */
  interfacesOf(interfaces: USBInterface[]): USBInterface[] | null;
  stream(
    device: UsbDevice,
    claimed: USBInterface[],
    ...request: Parameters<Sensor['stream']>
  ): Promise<void>;
}

/** macOS may leave a device unconfigured, and the getter then throws. */
function isConfigured(device: UsbDevice): boolean {
  try {
    return Boolean(device.configuration);
  } catch {
    return false;
  }
}

/** Opens the device, takes its interfaces from the system's driver, and gives them back after. */
async function whileClaimed(
  device: UsbDevice,
  interfaces: USBInterface[],
  work: () => Promise<void>,
): Promise<void> {
  const releases: (() => Promise<void>)[] = [];
  const handovers: (() => Promise<void>)[] = [];
  await device.open();
  try {
    if (!isConfigured(device)) {
      await device.selectConfiguration(device.configurations[0].configurationValue);
    }
    for (const { interfaceNumber } of interfaces) {
      // This fails when no kernel driver holds the interface, which is just as good.
      await device.detachKernelDriver(interfaceNumber).then(
        () => handovers.push(() => device.attachKernelDriver(interfaceNumber)),
        () => {},
      );
      await device.claimInterface(interfaceNumber);
      releases.push(() => device.releaseInterface(interfaceNumber));
    }
    await work();
  } finally {
    // An unplugged device refuses all of these, and the first fault is the one to report.
    for (const undo of [...releases, ...handovers, () => device.close()]) {
      await undo().catch(() => {});
    }
  }
}

function recognise(device: UsbDevice, driver: UsbDriver): Sensor | null {
  const model = `${hex(device.vendorId)}:${hex(device.productId)}`;
  const identity: SensorIdentity = {
    id: [driver.name, model, label(device, 'serialNumber')].filter(Boolean).join(':'),
    driver: driver.name,
    name: label(device, 'productName') || `USB ${model}`,
    modality: driver.modality,
    certificate: null,
    problem: null,
  };
  try {
    const interfaces = driver.interfacesOf(device.configurations[0]?.interfaces ?? []);
    if (!interfaces) return null;
    return {
      identity,
      stream: (request) =>
        whileClaimed(device, interfaces, () => driver.stream(device, interfaces, request)).catch(
          (error: unknown) => {
            // It may come back at the same address, where this handle would no longer reach it.
            recognised.delete(driver);
            throw explain(error, device);
          },
        ),
    };
  } catch (error) {
    const problem = toFault(explain(error, device));
    return {
      identity: { ...identity, problem },
      stream: () => Promise.reject(new VeilmarkError(problem.code, problem.values)),
    };
  }
}

/** Recognising a device questions it, so that is done once while it stays plugged in. */
const recognised = new Map<UsbDriver, Map<string, Sensor | null>>();

/**
 * Callers follow plugging by asking again. The package's own plug events are no use: listening
 * for them on a machine with no bus ends the process.
 */
export async function usbSensors(driver: UsbDriver): Promise<Sensor[]> {
  const devices = await import('usb')
    .then(({ usb }) => usb.getDevices())
    .catch((cause: unknown) => {
      throw new VeilmarkError('usb-unavailable', {}, { cause });
    });
  const before = recognised.get(driver);
  const now = new Map<string, Sensor | null>();
  recognised.set(driver, now);
  for (const device of devices.filter((one) => driver.mayDrive(one))) {
    const place = [device.bus, device.address, device.vendorId, device.productId].join();
    const known = before?.get(place);
    const current = known !== undefined && !known?.identity.problem;
    now.set(place, current ? known : recognise(device, driver));
  }
  return [...now.values()].filter((sensor) => sensor !== null);
}

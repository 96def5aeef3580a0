import { type Fault, toFault } from '../../shared/errors.ts';
import type { DriverName, PortRange } from '../../shared/sensors.ts';
import type { Sensor } from './sensor.ts';
import { simulatedSensors } from './simulated.ts';
import { type CameraHost, cameraSensors } from './system-camera.ts';
import { usbSensors } from './usb.ts';
import { uvc } from './uvc/uvc.ts';
import { xg } from './xg/xg.ts';

/** Where sensors may be looked for. */
export interface Surroundings {
  demo: boolean;
  sbiPorts: PortRange | null;
  systemCamera?: CameraHost;
}

const DRIVERS: Record<DriverName, (around: Surroundings) => Sensor[] | Promise<Sensor[]>> = {
  simulated: ({ demo }) => (demo ? simulatedSensors : []),
  uvc: () => usbSensors(uvc),
  xg: () => usbSensors(xg),
  sbi: async ({ sbiPorts }) =>
    sbiPorts ? (await import('./sbi/sbi.ts')).sbiSensors(sbiPorts) : [],
  camera: ({ systemCamera }) => (systemCamera ? cameraSensors(systemCamera) : []),
};

/** Everything attached. One driver's fault does not hide the others' sensors. */
export async function attachedSensors(
  around: Surroundings,
): Promise<{ sensors: Sensor[]; notices: Fault[] }> {
  const notices = new Map<string, Fault>();
  const found = Object.values(DRIVERS).map(async (discover) => {
    try {
      return await discover(around);
    } catch (error) {
      const fault = toFault(error);
      notices.set(fault.code, fault);
      return [];
    }
  });
  return { sensors: (await Promise.all(found)).flat(), notices: [...notices.values()] };
}

/** The attached sensors that go by an ID, asking only the driver it names. */
export async function sensorsCalled(id: string, around: Surroundings): Promise<Sensor[]> {
  const driver = Object.entries(DRIVERS).find(([name]) => id.startsWith(`${name}:`));
  const sensors = (await driver?.[1](around)) ?? [];
  return sensors.filter(({ identity }) => identity.id === id);
}

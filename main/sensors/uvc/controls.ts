import { VeilmarkError } from '../../../shared/errors.ts';
import type { SensorSetup } from '../../../shared/sensors.ts';
import { bytesOf, type UsbDevice, usbFaultCode } from '../usb.ts';
import type { Camera, VideoMode } from './descriptors.ts';
import { frameCapacity } from './frame-assembler.ts';

const REQUEST = { set: 0x01, current: 0x81, least: 0x82, most: 0x83 };
const SELECTOR = { probe: 1, commit: 2, exposureMode: 2, exposure: 4, gain: 4 };
const MANUAL_EXPOSURE = 1;
const KEEP_INTERVAL = 1;
const MAX_HEADER = 255;

/** One setting of a unit, or of the interface itself as unit 0. */
class Control {
  readonly #device: UsbDevice;
  readonly #address: Omit<USBControlTransferParameters, 'request'>;

  constructor(device: UsbDevice, interfaceNumber: number, unit: number, selector: number) {
    this.#device = device;
    this.#address = {
      requestType: 'class',
      recipient: 'interface',
      value: selector << 8,
      index: (unit << 8) | interfaceNumber,
    };
  }

  async read(request: number, length: number): Promise<Buffer> {
    return bytesOf(await this.#device.controlTransferIn({ ...this.#address, request }, length));
  }

  async write(bytes: Buffer): Promise<void> {
    const setup = { ...this.#address, request: REQUEST.set };
    await this.#device.controlTransferOut(setup, new Uint8Array(bytes));
  }
}

/** Agrees a mode and starts the stream. It asks only for current values, which all cameras give. */
export async function negotiate(
  device: UsbDevice,
  streaming: number,
  { version, modes }: Camera,
): Promise<{ mode: VideoMode; payloadSize: number }> {
  const wish = Buffer.alloc(version < 0x0110 ? 26 : version < 0x0150 ? 34 : 48);
  wish.writeUInt16LE(KEEP_INTERVAL, 0);
  wish.set([modes[0].formatIndex, modes[0].frameIndex], 2);
  wish.writeUInt32LE(modes[0].interval, 4);

  const probe = new Control(device, streaming, 0, SELECTOR.probe);
  await probe.write(wish);
  const answer = await probe.read(REQUEST.current, wish.length);
  if (answer.length < 26) throw new VeilmarkError('sensor-protocol');
  const mode = modes.find((one) => one.formatIndex === answer[2] && one.frameIndex === answer[3]);
  if (!mode) throw new VeilmarkError('sensor-format');
  await new Control(device, streaming, 0, SELECTOR.commit).write(answer);

  // Some cameras extend the sign of a 16-bit size.
  const stated =
    answer.readUInt16LE(24) === 0xffff ? answer.readUInt16LE(22) : answer.readUInt32LE(22);
  return { mode, payloadSize: Math.min(stated || Infinity, frameCapacity(mode) + MAX_HEADER) };
}

/** Applies the approved exposure and gain, and notes in `undo` how to put each back. */
export async function adjust(
  device: UsbDevice,
  controlInterface: number,
  { cameraTerminal, processingUnit }: Camera,
  { exposureMs, gain }: SensorSetup,
  undo: (() => Promise<void>)[],
): Promise<void> {
  async function set(
    unit: number | undefined,
    selector: number,
    size: number,
    value: number,
  ): Promise<void> {
    if (unit === undefined) throw new VeilmarkError('sensor-control');
    const control = new Control(device, controlInterface, unit, selector);
    const limit = async (request: number): Promise<number> => {
      // A camera need not state a limit, or may state it short. It then judges the value itself.
      const bytes = await control.read(request, size).catch(() => null);
      return bytes?.length === size ? bytes.readUIntLE(0, size) : value;
    };
    const least = await limit(REQUEST.least);
    const most = await limit(REQUEST.most);
    const bytes = Buffer.alloc(size);
    bytes.writeUIntLE(value < least ? least : Math.min(value, most), 0, size);
    try {
      const before = await control.read(REQUEST.current, size);
      await control.write(bytes);
      undo.unshift(() => control.write(before));
    } catch (error) {
      throw usbFaultCode(error) === 'sensor-stalled' ? new VeilmarkError('sensor-control') : error;
    }
  }

  if (exposureMs !== null) {
    await set(cameraTerminal, SELECTOR.exposureMode, 1, MANUAL_EXPOSURE);
    await set(cameraTerminal, SELECTOR.exposure, 4, Math.round(exposureMs * 10));
  }
  if (gain !== null) await set(processingUnit, SELECTOR.gain, 2, gain);
}

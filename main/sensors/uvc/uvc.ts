import { VeilmarkError } from '../../../shared/errors.ts';
import type { StreamRequest } from '../sensor.ts';
import { bytesOf, type UsbDevice, type UsbDriver, usbFaultCode } from '../usb.ts';
import { adjust, negotiate } from './controls.ts';
import { type Camera, parseCamera, type VideoMode } from './descriptors.ts';
import { FrameAssembler } from './frame-assembler.ts';

const VIDEO_CLASS = 0x0e;
const MULTI_FUNCTION_CLASS = 0xef;
const SUBCLASS = { control: 1, streaming: 2 };

const READ_TIMEOUT_MS = 1000;
/** Time-outs and stalls in a row, with no frame between them, before giving up. */
const MAX_SETBACKS = 3;

function isVideo({ alternate }: USBInterface, subclass: number): boolean {
  return alternate.interfaceClass === VIDEO_CLASS && alternate.interfaceSubclass === subclass;
}

async function readConfiguration(device: UsbDevice): Promise<Buffer> {
  const setup = {
    requestType: 'standard',
    recipient: 'device',
    request: 6,
    value: 0x0200,
    index: 0,
  } as const;
  const head = bytesOf(await device.controlTransferIn(setup, 9));
  if (head.length < 4) throw new VeilmarkError('sensor-protocol');
  return bytesOf(await device.controlTransferIn(setup, head.readUInt16LE(2)));
}

function asGrey(mode: VideoMode): VideoMode {
  if (mode.layout === 'jpeg' || !mode.layout.colour) return mode;
  return { ...mode, width: 2 * mode.width, layout: { bytesPerPixel: 1, shift: 0, colour: false } };
}

async function readFrames(
  device: UsbDevice,
  streaming: number,
  camera: Camera,
  { signal, deliver }: StreamRequest,
): Promise<void> {
  let setbacks = 0;
  while (!signal.aborted) {
    const { mode, payloadSize } = await negotiate(device, streaming, camera);
    let frames = 0;
    const assembler = new FrameAssembler(mode, (frame) => {
      // The first may have lain in the camera since it last ran, and show the person before.
      if (frames++ === 0) return;
      setbacks = 0;
      deliver(frame);
    });
    while (!signal.aborted) {
      try {
        assembler.push(
          bytesOf(await device.transferIn(camera.endpoint, payloadSize, READ_TIMEOUT_MS)),
        );
      } catch (error) {
        const code = usbFaultCode(error);
        const passing = code === 'sensor-silent' || code === 'sensor-stalled';
        if (!passing || ++setbacks === MAX_SETBACKS) throw error;
        if (code === 'sensor-silent') continue;
        // Clearing the halt also stops the stream, so it is agreed again.
        await device.clearHalt('in', camera.endpoint);
        break;
      }
    }
  }
}

/** USB Video Class cameras that stream over a bulk endpoint. */
export const uvc: UsbDriver = {
  name: 'uvc',
  modality: null,
  mayDrive: ({ deviceClass }) => [VIDEO_CLASS, MULTI_FUNCTION_CLASS].includes(deviceClass),

  interfacesOf(interfaces) {
    // One with several alternate settings is isochronous, and is the system camera driver's.
    const streaming = interfaces.findIndex(
      (one) => isVideo(one, SUBCLASS.streaming) && one.alternates.length === 1,
    );
    const control = interfaces.findLast(
      (one, index) => index < streaming && isVideo(one, SUBCLASS.control),
    );
    return control ? [control, interfaces[streaming]] : null;
  },

  async stream(device, claimed, request) {
    const [control, streaming] = claimed.map(({ interfaceNumber }) => interfaceNumber);
    // Some cameras misbehave after a bus reset without this, and others refuse it harmlessly.
    await device.selectAlternateInterface(streaming, 0).catch(() => {});
    const camera = parseCamera(await readConfiguration(device), control, streaming);
    if (request.setup.greyAsYuy2) camera.modes = camera.modes.map(asGrey);

    const undo = [() => device.clearHalt('in', camera.endpoint)];
    try {
      await adjust(device, control, camera, request.setup, undo);
      await readFrames(device, streaming, camera, request);
    } finally {
      for (const step of undo) await step().catch(() => {});
    }
  },
};

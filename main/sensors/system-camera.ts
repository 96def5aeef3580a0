import type { GreyImage } from '../../shared/capture.ts';
import { type ErrorCode, VeilmarkError } from '../../shared/errors.ts';
import type { Sensor, StreamRequest } from './sensor.ts';

/** The name of the DOMException that Chromium gave. */
export interface CameraFailure {
  failure: string;
}

/** The system's cameras as Chromium sees them, which only the window's process can offer. */
export interface CameraHost {
  /** Labels, since Chromium's device IDs change from one run to the next. */
  list(): Promise<string[]>;
  /** The newest frame of that camera, which is opened if need be. */
  read(label: string): Promise<GreyImage | CameraFailure>;
  close(): Promise<void>;
}

const FAULTS: Record<string, ErrorCode | undefined> = {
  NotAllowedError: 'camera-access',
  NotReadableError: 'sensor-busy',
  TimeoutError: 'sensor-silent',
};

async function stream(host: CameraHost, label: string, request: StreamRequest): Promise<void> {
  try {
    while (!request.signal.aborted) {
      const image = await host.read(label);
      if ('failure' in image) {
        const code = FAULTS[image.failure] ?? 'sensor-unplugged';
        throw new VeilmarkError(code, { platform: process.platform });
      }
      request.deliver({ kind: 'video', sample: { image } });
    }
  } finally {
    await host.close();
  }
}

export async function cameraSensors(host: CameraHost): Promise<Sensor[]> {
  return (await host.list()).map((label) => ({
    identity: {
      id: `camera:${label}`,
      driver: 'camera',
      name: label,
      modality: null,
      certificate: null,
      problem: null,
    },
    stream: (request) => stream(host, label, request),
  }));
}

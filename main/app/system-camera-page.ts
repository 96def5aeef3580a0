import type { GreyImage } from '../../shared/capture.ts';
import type { CameraFailure } from '../sensors/system-camera.ts';

declare class MediaStreamTrackProcessor {
  constructor(options: { track: MediaStreamTrack; maxBufferSize: number });
  readonly readable: ReadableStream<VideoFrame>;
}

export interface CameraPage {
  list(): Promise<string[]>;
  read(label: string): Promise<GreyImage | CameraFailure>;
  close(): void;
}

/** Runs in the camera's page, sent there as text: it can use nothing from outside itself. */
export function createCameraPage(): CameraPage {
  const SILENCE_MS = 5000;
  let open: { track: MediaStreamTrack; frames: ReadableStreamDefaultReader<VideoFrame> } | null;

  async function cameras(): Promise<MediaDeviceInfo[]> {
    const devices = await navigator.mediaDevices.enumerateDevices();
    return devices.filter(({ kind, label }) => kind === 'videoinput' && label);
  }

  async function start(label: string): Promise<NonNullable<typeof open>> {
    const camera = (await cameras()).find((device) => device.label === label);
    if (!camera) throw new DOMException(label, 'NotFoundError');
    const video = {
      deviceId: { exact: camera.deviceId },
      width: 1280,
      height: 960,
      frameRate: 30,
      resizeMode: 'none',
    };
    const [track] = (await navigator.mediaDevices.getUserMedia({ video })).getVideoTracks();
    const { readable } = new MediaStreamTrackProcessor({ track, maxBufferSize: 1 });
    return { track, frames: readable.getReader() };
  }

  async function toGrey(frame: VideoFrame): Promise<GreyImage> {
    const { width, height } = frame.visibleRect!;
    const colours = new Uint8Array(4 * width * height);
    await frame.copyTo(colours, { format: 'RGBX' });
    const pixels = new Uint8Array(width * height);
    for (let at = 0; at < pixels.length; at++) {
      pixels[at] =
        (77 * colours[4 * at] + 150 * colours[4 * at + 1] + 29 * colours[4 * at + 2]) >> 8;
    }
    return { width, height, pixels };
  }

  return {
    list: async () => (await cameras()).map(({ label }) => label),

    async read(label) {
      let silence: ReturnType<typeof setTimeout> | undefined;
      try {
        const { frames } = (open ??= await start(label));
        const silent = Promise.withResolvers<never>();
        silence = setTimeout(silent.reject, SILENCE_MS, new DOMException(label, 'TimeoutError'));
        const { value: frame } = await Promise.race([frames.read(), silent.promise]);
        if (!frame) return { failure: 'NotFoundError' };
        return await toGrey(frame).finally(() => frame.close());
      } catch (error) {
        return { failure: (error as DOMException).name };
      } finally {
        clearTimeout(silence);
      }
    },

    close() {
      open?.track.stop();
      open = null;
    },
  };
}

import { SensorSetup } from '../../../shared/sensors.ts';

/** Runs a sensor until it has delivered `count` frames that are not previews. Rejects as it does. */
export async function framesFrom(sensor, count, { site = 'left-eye', ...setup } = {}, onFrame) {
  const frames = [];
  const stop = new AbortController();
  const certificate = sensor.identity.certificate?.fingerprint;
  await sensor
    .stream({
      site,
      setup: SensorSetup.parse({ modality: 'iris', certificate, ...setup }),
      signal: stop.signal,
      deliver(frame) {
        onFrame?.(frame);
        if (frame.kind !== 'preview' && frames.push(frame) === count) stop.abort();
      },
    })
    .catch((error) => {
      if (!stop.signal.aborted) throw error;
    });
  return frames.slice(0, count);
}

export const faultOf = (work: Promise<unknown>) =>
  work.then(
    () => 'no fault',
    (error) => error.code ?? error,
  );

/** A picture in which every pixel says where it belongs. */
export function pattern(width: number, height: number) {
  const pixels = new Uint8Array(width * height).map(
    (_, at) => (at % width) + 3 * Math.floor(at / width),
  );
  return { width, height, pixels };
}

export const samePicture = (a, b) =>
  a.width === b.width && a.height === b.height && Buffer.compare(a.pixels, b.pixels) === 0;

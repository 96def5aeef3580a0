import fc from 'fast-check';
import { expect, test } from 'vitest';
import { previewParts } from '../../main/sensors/sbi/preview.ts';
import { capture, CHAIN_START } from '../../main/sensors/sbi/capture.ts';
import { sbiSensors } from '../../main/sensors/sbi/sbi.ts';
import { parseCamera } from '../../main/sensors/uvc/descriptors.ts';
import { FrameAssembler, frameCapacity } from '../../main/sensors/uvc/frame-assembler.ts';
import {
  decodeImage,
  decodeImageHeader,
  decodeReply,
  encodePacket,
} from '../../main/sensors/xg/protocol.ts';
import { VeilmarkError } from '../../shared/errors.ts';
import { pattern } from '../support/sensors/frames.ts';
import { SbiService } from '../support/sensors/sbi-service.ts';
import { configurationDescriptor, HD_VIDEO, PIKA } from '../support/sensors/uvc-descriptors.ts';

const runs = (numRuns) => ({ seed: 19794, numRuns });
const bytes = (limits) =>
  fc.uint8Array({ size: 'max', ...limits }).map((array) => Buffer.from(array));

/** A few bytes changed, and sometimes the end cut off. */
const mutations = fc
  .tuple(
    fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 6 }),
    fc.option(fc.nat(), { freq: 2 }),
  )
  .map(([changes, cut]) => (original) => {
    const changed = Buffer.from(original);
    for (const [at, value] of changes) changed[at % changed.length] = value;
    return cut === null ? changed : changed.subarray(0, cut % changed.length);
  });

/** The result, or null for a refusal. Any other exception fails the test. */
async function resultOf(parse) {
  try {
    return await parse();
  } catch (error) {
    if (error instanceof VeilmarkError) return null;
    throw error;
  }
}

test('a damaged configuration descriptor is refused or gives frames of bounded size', async () => {
  const originals = fc.constantFrom(...[PIKA, HD_VIDEO].map(configurationDescriptor));
  const property = fc.asyncProperty(originals, mutations, async (original, mutate) => {
    const camera = await resultOf(() => parseCamera(mutate(original), 0, 1));
    return (camera?.modes ?? []).every(
      (mode) => frameCapacity(mode) > 0 && frameCapacity(mode) <= 48e6,
    );
  });
  await fc.assert(property, runs(3000));
});

test('whatever payloads came before, a clean frame gets through whole and no other size does', () => {
  const layout = { bytesPerPixel: 1, shift: 0, colour: false };
  const payload = fc
    .tuple(fc.nat(6), bytes({ maxLength: 20 }))
    .map(([length, rest]) => Buffer.from([length, ...rest]));
  const property = fc.property(fc.array(payload, { maxLength: 30 }), (payloads) => {
    const frames = [];
    const assembler = new FrameAssembler({ layout, width: 4, height: 3 }, (frame) =>
      frames.push(frame),
    );
    const { pixels } = pattern(4, 3);
    for (const one of [...payloads, Buffer.from([2, 2]), Buffer.from([2, 3, ...pixels])])
      assembler.push(one);
    expect(frames.at(-1).sample.image.pixels).toEqual(pixels);
    return frames.every(({ sample }) => !sample || sample.image.pixels.length === 12);
  });
  fc.assert(property, runs(1000));
});

test('any XG reply is refused or announces an image of bounded size', async () => {
  const data = bytes({ minLength: 16, maxLength: 16 });
  const property = fc.asyncProperty(
    data,
    mutations,
    bytes({ maxLength: 64 }),
    async (data, mutate, body) => {
      const reply = await resultOf(() => decodeReply(mutate(encodePacket('image', data)), 'image'));
      const header = reply && (await resultOf(() => decodeImageHeader(reply)));
      if (header) await resultOf(() => decodeImage(body, header));
      return !header || (header.size > 0 && header.size <= 1 << 20);
    },
  );
  await fc.assert(property, runs(2000));
});

const multipart = (parts) =>
  Buffer.concat(
    parts.flatMap((part) => [
      Buffer.from(`\r\n--B\r\nContent-Length:${part.length}\r\nX: y\r\n\r\n`),
      part,
    ]),
  );
const parts = fc.array(bytes({ minLength: 1, maxLength: 1500 }), { minLength: 1, maxLength: 3 });

function readParts(stream, chunkSize) {
  async function* chunks() {
    for (let at = 0; at < stream.length; at += chunkSize) yield stream.subarray(at, at + chunkSize);
  }
  return Array.fromAsync(previewParts(chunks()), (part) => Buffer.from(part));
}

test('preview parts come out whole however the stream is cut up, and damage is only refused', async () => {
  const property = fc.asyncProperty(
    parts,
    fc.integer({ min: 3, max: 4000 }),
    mutations,
    async (parts, chunkSize, mutate) => {
      expect(await readParts(multipart(parts), chunkSize)).toEqual(parts);
      await resultOf(() => readParts(mutate(multipart(parts)), chunkSize));
    },
  );
  await fc.assert(property, runs(150));
});

test.each(['Content-Length: 99999999999\r\n\r\n', 'x'.repeat(2000)])(
  'a preview part without a sane length is refused (%#)',
  async (text) => {
    expect(await resultOf(() => readParts(Buffer.from(text), 100))).toBeNull();
  },
);

test('a damaged SBI capture is refused, or gives the very record that was signed', async () => {
  await using service = Object.assign(await SbiService.start(), { captureMs: 0 });
  service.scenes.Left = () => pattern(32, 32);
  const target = {
    port: service.ports.first,
    deviceId: '3',
    deviceSubId: 1,
    env: 'Staging',
    side: 'Left',
    certificate: service.key.fingerprint,
  };
  const ask = () => resultOf(() => capture(target, CHAIN_START, new AbortController().signal));
  const signed = await ask();
  expect(signed.frame.kind).toBe('still');

  const tampering = fc.oneof(
    mutations.map((mutate) => (reply) => mutate(JSON.stringify(reply)).toString('latin1')),
    fc.jsonValue().map((biometrics) => () => ({ biometrics })),
  );
  const property = fc.asyncProperty(tampering, async (tamper) => {
    service.tamper = tamper;
    const result = await ask();
    if (result) expect(result).toEqual(signed);
  });
  await fc.assert(property, runs(150));
});

test('odd device information never stops SBI discovery', async () => {
  await using service = await SbiService.start();
  const field = fc.constantFrom('deviceId', 'deviceSubId', 'deviceStatus', 'purpose');
  const property = fc.asyncProperty(
    fc.dictionary(field, fc.jsonValue(), { maxKeys: 2 }),
    async (info) => {
      service.info = info;
      return (await sbiSensors(service.ports)).every(
        ({ identity }) => identity.id === 'sbi:IS7-0042',
      );
    },
  );
  await fc.assert(property, runs(50));
});

import { randomBytes } from 'node:crypto';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import {
  DEFAULT_FALSE_MATCH_RATE,
  impostorModel,
  verificationThreshold,
} from '../../main/biometrics/decision/index.ts';
import { CURRENT } from '../../main/biometrics/modalities.ts';
import { throwawayToken } from '../../main/biometrics/protection/token.ts';
import { startEngine } from '../../main/workers/engine.ts';
import { VeilmarkError } from '../../shared/errors.ts';
import { modalityOf } from '../../shared/sites.ts';
import { encodePng, syntheticImage } from '../support/images.ts';

let engine;
let workers;
const noteWorker = (worker) => workers.push(worker);

beforeEach(() => {
  engine = startEngine();
  workers = [];
  process.on('worker', noteWorker);
});

afterEach(async () => {
  process.off('worker', noteWorker);
  await engine.close();
});

const token = throwawayToken();
const capture = async (site, subject, take) =>
  (await engine.capture({ image: syntheticImage(site, subject, take) }, site)).features;

describe.each(['left-eye', 'right-index'])('for the %s', (site) => {
  const modality = modalityOf(site);
  const { scheme } = CURRENT[modality];
  const threshold = verificationThreshold(impostorModel(modality), DEFAULT_FALSE_MATCH_RATE);

  test('a probe matches its owner under the same token, and nothing else, on one thread', async () => {
    const [first, second, stranger] = [
      await capture(site, 1, 0),
      await capture(site, 1, 1),
      await capture(site, 2, 0),
    ];
    const { features } = await engine.capture(
      { encoded: encodePng(syntheticImage(site, 1, 2)) },
      site,
    );
    const templates = [
      ...(await engine.protect([first, second], [token, throwawayToken()])),
      ...(await engine.protect([stranger], [token])),
    ];
    await engine.forgetTokens();
    const scores = await engine.compare(
      modality,
      token,
      await engine.hashProbe(features, token),
      templates,
    );
    expect(scores.map((score) => score >= threshold)).toEqual([true, false, false]);
    const likeness = await engine.resemble(features, [first, stranger]);
    expect(likeness.map((score) => score >= threshold)).toEqual([true, false]);
    expect(workers).toHaveLength(1);
  });

  test('a search finds a head on any thread, and follows removals and additions', async () => {
    const [template] = await engine.protect([await capture(site, 1, 0)], [token]);
    const head = template.slice(0, scheme.headBytes);
    const probe = await engine.hashProbe(await capture(site, 1, 1), token);
    const ids = Array.from({ length: 5000 }, (_, id) => id);
    const heads = randomBytes(ids.length * scheme.headBytes);
    for (const id of [7, 3000]) heads.set(head, id * scheme.headBytes);
    await engine.addToGallery({ modality, shelf: 0, ids, heads });
    await engine.addToGallery({ modality, shelf: 1, ids: [9000], heads: head });

    const found = await engine.shortlist(modality, 0, probe);
    expect(new Set(found).size).toBe(scheme.survivors(ids.length));
    expect(new Set(found.slice(0, 2))).toEqual(new Set([7, 3000]));
    expect(await engine.shortlist(modality, 1, probe)).toEqual([9000]);

    await engine.removeFromGallery([7, 3000, 9000]);
    await engine.addToGallery({ modality, shelf: 0, ids: [6000], heads: head });
    const later = await engine.shortlist(modality, 0, probe);
    expect(later.filter((id) => [7, 3000, 6000].includes(id))).toEqual([6000]);
    expect(await engine.shortlist(modality, 1, probe)).toEqual([]);

    await engine.clearGallery();
    expect(await engine.shortlist(modality, 0, probe)).toEqual([]);
  });

  test('a blank frame is a retake with no features, and its preview is small', async () => {
    const image = { width: 1280, height: 960, pixels: new Uint8Array(1280 * 960).fill(9) };
    const captured = await engine.capture({ image }, site);
    expect(captured).toMatchObject({ features: null, preview: { width: 640, height: 480 } });
    expect(captured.quality.retake).not.toBeNull();
    expect(image.pixels[0]).toBe(9);
  });
});

test('previews run on a thread of their own, and carry no features', async () => {
  await engine.warmUp();
  const inspection = await engine.inspect({ image: syntheticImage('left-eye', 1, 0) }, 'iris');
  expect(Object.keys(inspection).sort()).toEqual(['boundaries', 'preview', 'quality']);
  expect(workers).toHaveLength(2);
});

test('an unreadable file’s error crosses the thread with its code', async () => {
  const error = await engine
    .capture({ encoded: Buffer.from('notes') }, 'left-eye')
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(VeilmarkError);
  expect(error.code).toBe('image-format');
});

test('released features cannot be used', async () => {
  const features = await capture('left-eye', 1, 0);
  await engine.release([features]);
  await expect(engine.hashProbe(features, token)).rejects.toMatchObject({
    code: 'capture-expired',
  });
});

test('a crashed thread is reported and replaced, and no search runs on half a gallery', async () => {
  const probe = await engine.hashProbe(await capture('left-eye', 1, 0), token);
  const block = {
    modality: 'iris',
    shelf: 0,
    ids: [1],
    heads: randomBytes(CURRENT.iris.scheme.headBytes),
  };
  await engine.addToGallery(block);

  void workers[0].terminate();
  await expect(engine.warmUp()).rejects.toMatchObject({ code: 'worker-crashed' });
  expect(engine.generation).toBe(1);
  await expect(engine.shortlist('iris', 0, probe)).rejects.toMatchObject({
    code: 'worker-crashed',
  });

  await engine.clearGallery();
  await engine.addToGallery(block);
  expect(await engine.shortlist('iris', 0, probe)).toEqual([1]);
});

import { expect, test } from 'vitest';
import { CODE_ROWS } from '../../../../main/biometrics/iris/iris-code.ts';
import {
  HEAD,
  SHIFT_BYTES,
  SHIFT_COUNT,
  unpack,
} from '../../../../main/biometrics/protection/ifo/padded-format.ts';
import { paddedIfo } from '../../../../main/biometrics/protection/ifo/padded-ifo.ts';
import {
  FIRST_PASS_WARPS,
  SECTOR_COUNT,
} from '../../../../main/biometrics/protection/ifo/warps.ts';
import { syntheticIrisCode } from '../../../../main/biometrics/synthetic/iris-codes.ts';
import { range, tokenOf } from './oracle.ts';

const GALLERY = 3000;
const hasher = paddedIfo.expand(tokenOf(1));
const templates = range(GALLERY).map((eye) => hasher.protect(syntheticIrisCode(eye)));
const headsOf = (eyes: number[]) =>
  Buffer.concat(eyes.map((eye) => templates[eye].subarray(0, paddedIfo.headBytes)));
const probeOf = (eye: number) => hasher.probe(syntheticIrisCode(eye, 1));

function plainRank(probe: Uint8Array, template: Uint8Array) {
  const head = unpack(template, HEAD);
  const votes = range(SHIFT_COUNT).map((shift) => {
    const [symbols, opposites] = [0, HEAD.bytes].map((at) =>
      unpack(probe.subarray(shift * SHIFT_BYTES + at), HEAD),
    );
    return [...head].map(
      (entry, at) => Number(entry === symbols[at]) - Number(entry === opposites[at]),
    );
  });
  const sectorOf = (entry: number) =>
    Math.floor((entry / CODE_ROWS / HEAD.hashCount) * SECTOR_COUNT + 1e-9);
  const totals = range(FIRST_PASS_WARPS.length / SECTOR_COUNT).flatMap((warp) =>
    range(SHIFT_COUNT).map((shift) =>
      range(SECTOR_COUNT).reduce((total, sector) => {
        const turned = votes[shift + FIRST_PASS_WARPS[warp * SECTOR_COUNT + sector]] ?? [];
        const sum = turned.reduce((sum, vote, at) => sum + (sectorOf(at) === sector ? vote : 0), 0);
        return Math.min(Math.max(total + sum, -32), 223);
      }, 0),
    ),
  );
  return 33 + Math.max(...totals);
}

test('a slot ranks by its best sum of votes over every shift and warp', () => {
  const scanner = paddedIfo.createScanner();
  scanner.write(0, headsOf(range(130)));
  const probe = probeOf(63);
  const ranks = scanner.scan(probe, 130);
  for (const slot of [0, 17, 40, 63, 64, 129])
    expect(ranks[slot]).toBe(plainRank(probe, templates[slot]));
});

test('slots keep their heads as the scanner grows, and rank 0 while they are empty', () => {
  const scanner = paddedIfo.createScanner();
  const probe = probeOf(1);
  scanner.write(0, headsOf([1, 2, 3]));
  const [first, second, third] = scanner.scan(probe, 3);
  scanner.write(5000, headsOf([3, 1]));
  scanner.erase(0);
  scanner.write(2, headsOf([2]));
  const occupied = [...scanner.scan(probe, 6000).entries()].filter(([, rank]) => rank > 0);
  expect(occupied).toEqual([
    [1, second],
    [2, second],
    [5000, third],
    [5001, first],
  ]);
});

test('every match of a search survives the first pass', () => {
  const scanner = paddedIfo.createScanner();
  scanner.write(0, headsOf(range(GALLERY)));
  const matches = range(300)
    .map((eye) => ({ eye, probe: probeOf(eye) }))
    .filter(({ eye, probe }) => hasher.compare(probe, [templates[eye]])[0] > 0.66);
  expect(matches.length).toBeGreaterThan(280);
  for (const { eye, probe } of matches) {
    const ranks = scanner.scan(probe, GALLERY);
    expect(ranks.filter((rank) => rank >= ranks[eye]).length).toBeLessThanOrEqual(
      paddedIfo.survivors(GALLERY),
    );
  }
});

import { expect, test } from 'vitest';
import { grpDhi } from '../../../../main/biometrics/protection/dhi/grp-dhi.ts';
import {
  recaptureVein,
  syntheticVein,
} from '../../../../main/biometrics/synthetic/vein-vectors.ts';
import { tokenNumber } from '../../../support/vein-vectors.ts';

const hasher = grpDhi.expand(tokenNumber(0));
const fingers = Array.from({ length: 1000 }, (_, at) => syntheticVein(`finger ${at}`));
const heads = fingers.map((finger) => hasher.protect(finger).subarray(0, grpDhi.headBytes));
const probeOf = (slot: number) => hasher.probe(recaptureVein(fingers[slot], `${slot}`, 0.75));

test('the first pass ranks a finger’s own slot first', () => {
  const scanner = grpDhi.createScanner();
  scanner.write(0, Buffer.concat(heads));
  for (const slot of [0, 15, 16, 63, 64, 500, 999]) {
    const ranks = scanner.scan(probeOf(slot), heads.length);
    expect(ranks).toHaveLength(heads.length);
    expect(ranks.indexOf(Math.max(...ranks))).toBe(slot);
  }
});

test('slots written one by one, in any order and between scans, rank as if written at once', () => {
  const [atOnce, singly] = [grpDhi.createScanner(), grpDhi.createScanner()];
  const probe = probeOf(7);
  atOnce.write(0, Buffer.concat(heads.slice(0, 300)));
  for (let step = 0; step < 300; step++) {
    const slot = (step * 7) % 300;
    singly.write(slot, heads[slot]);
    if (step % 20 === 0) singly.scan(probe, slot);
  }
  expect(singly.scan(probe, 300)).toEqual(atOnce.scan(probe, 300));
});

test('erased and unwritten slots rank 0, and their neighbours are untouched', () => {
  const scanner = grpDhi.createScanner();
  const probe = probeOf(1);
  scanner.write(0, Buffer.concat(heads.slice(0, 3)));
  const [first, , third] = scanner.scan(probe, 3);
  scanner.erase(1);
  expect([...scanner.scan(probe, 200)]).toEqual([first, 0, third, ...Array(197).fill(0)]);
});

test('a small gallery is compared in full', () => {
  expect([0, 1, 50].map(grpDhi.survivors)).toEqual([0, 1, 50]);
});

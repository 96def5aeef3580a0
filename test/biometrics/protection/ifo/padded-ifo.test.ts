import fc from 'fast-check';
import { mean, sampleCorrelation } from 'simple-statistics';
import { describe, expect, test } from 'vitest';
import {
  CODE_COLUMNS,
  CODE_ROWS,
  type IrisCode,
  MAX_SHIFT,
  SHIFT_STEP,
} from '../../../../main/biometrics/iris/iris-code.ts';
import {
  entryMatrix,
  type IrisScheme,
} from '../../../../main/biometrics/protection/ifo/iris-scheme.ts';
import {
  BODY,
  HEAD,
  SHIFT_COUNT,
  unpack,
} from '../../../../main/biometrics/protection/ifo/padded-format.ts';
import { expandSecrets } from '../../../../main/biometrics/protection/ifo/padded-hashing.ts';
import { paddedIfo } from '../../../../main/biometrics/protection/ifo/padded-ifo.ts';
import { publishedIfo } from '../../../../main/biometrics/protection/ifo/published-ifo.ts';
import { unseal } from '../../../../main/biometrics/protection/ifo/seal.ts';
import { syntheticIrisCode } from '../../../../main/biometrics/synthetic/iris-codes.ts';
import type { ProbeHashes, Template } from '../../../../main/biometrics/types.ts';
import { firstOnes, matrixOf, range, tokenOf } from './oracle.ts';

/** Fewer than one impostor in a million scores this. */
const IMPOSTOR_CEILING = 0.66;

const hasher = paddedIfo.expand(tokenOf(1));
const score = (probe: IrisCode, reference: IrisCode) =>
  hasher.compare(hasher.probe(probe), [hasher.protect(reference)])[0];

/** Takes each bit, with its reliability, from another row and column. */
function moved(
  code: IrisCode,
  source: (row: number, column: number) => [number, number],
): IrisCode {
  const move = (values: Uint8Array) =>
    values.map((_, at) => {
      const [row, column] = source(Math.floor(at / CODE_COLUMNS), at % CODE_COLUMNS);
      return values[row * CODE_COLUMNS + (Math.round(column + CODE_COLUMNS) % CODE_COLUMNS)];
    });
  return { bits: move(code.bits), reliability: move(code.reliability) };
}

/** Hides all but so many columns behind one lid, whose texture is the same for everyone. */
function occluded(code: IrisCode, visibleColumns: number): IrisCode {
  const lid = syntheticIrisCode('lid').bits;
  const visible = (at: number) => at % CODE_COLUMNS < visibleColumns;
  return {
    bits: code.bits.map((bit, at) => (visible(at) ? bit : lid[at])),
    reliability: code.reliability.map((value, at) => (visible(at) ? value : 0)),
  };
}

function impostorScores(alter: (code: IrisCode) => IrisCode) {
  const references = range(100).map((eye) => hasher.protect(alter(syntheticIrisCode(eye))));
  return range(20).flatMap((eye) => [
    ...hasher.compare(hasher.probe(alter(syntheticIrisCode(-1 - eye))), references),
  ]);
}

describe('a template', () => {
  test('is the thesis’s IFO of the padded code, less the entries that rest on masked bits', () => {
    const { pad, headWindows, bodyWindows, sealKeys } = expandSecrets(tokenOf(1));
    const code = occluded(
      { ...syntheticIrisCode(1), reliability: new Uint8Array(10_240).fill(255) },
      256,
    );
    const padded = matrixOf(code.bits).map((bits, row) =>
      bits.map((bit, column) => bit ^ (pad[column * CODE_ROWS + row] >> 7)),
    );
    const template = hasher.protect(code);
    expect(paddedIfo.entries(template).map((row) => [...row])).toEqual(
      firstOnes(padded, headWindows, 4, 2).map((row) => row.map((index) => index % 4)),
    );

    const complement = firstOnes(
      padded.map((bits) => bits.map((bit) => 1 - bit)),
      bodyWindows,
      4,
      2,
    );
    const body = entryMatrix(unpack(unseal(sealKeys, template.slice(HEAD.bytes)), BODY), CODE_ROWS);
    firstOnes(padded, bodyWindows, 4, 2).forEach((indices, row) => {
      const symbols = indices.map((index, hash) =>
        (index - complement[row][hash]) % 3 ? (index % 3) + 1 : 0,
      );
      // The last hash of each half reads across the lid's edge.
      expect([...body[row].slice(0, 95)]).toEqual(symbols.slice(0, 95));
      expect(new Set(body[row].slice(96, 191))).toEqual(new Set([0]));
    });
  });

  test('scores 1 with its own code at any step of shift, and chance under another token', () => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(SHIFT_COUNT - 1), (seed, step) => {
        const shift = step * SHIFT_STEP - MAX_SHIFT;
        const code = syntheticIrisCode(seed);
        const [ours, theirs] = [seed, seed + 1].map((at) => paddedIfo.expand(tokenOf(at)));
        const probe = ours.probe(moved(code, (row, column) => [row, column + shift]));
        const [same, reissued] = ours.compare(probe, [ours.protect(code), theirs.protect(code)]);
        expect(same).toBe(1);
        expect(reissued).toBeLessThan(0.6);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  test('is sound as made, malformed at another length, and degenerate when blank', () => {
    const template = hasher.protect(syntheticIrisCode(1));
    expect(paddedIfo.examine(template)).toBe('sound');
    expect(paddedIfo.examine(template.subarray(1))).toBe('malformed');
    expect(paddedIfo.examine(template.fill(0))).toBe('degenerate');
  });
});

describe('the score', () => {
  test('is high for an eye whose two sides are turned opposite ways', () => {
    const code = syntheticIrisCode(1);
    const warped = moved(code, (row, column) => [
      row,
      column + 8 * Math.sin((2 * Math.PI * column) / CODE_COLUMNS),
    ]);
    expect(score(warped, code)).toBeGreaterThan(0.85);
  });

  test.each<[string, (code: IrisCode) => IrisCode]>([
    ['half hidden by the same lid', (code) => occluded(code, 256)],
    ['blurred along the bands', (code) => moved(code, (row, column) => [row, column / 2])],
    ['blurred across the bands', (code) => moved(code, (row, column) => [row - (row & 2), column])],
  ])('of impostors is barely higher when they are %s', (_, alter) => {
    const scores = impostorScores(alter);
    expect(mean(scores)).toBeLessThan(mean(impostorScores((code) => code)) + 0.008);
    expect(Math.max(...scores)).toBeLessThan(IMPOSTOR_CEILING);
  });

  test('is chance for codes that are mostly masked or have no texture, even identical ones', () => {
    const code = syntheticIrisCode(1);
    const flat = { bits: code.bits.map(() => 1), reliability: code.bits.map(() => 255) };
    for (const poor of [occluded(code, 0), occluded(code, 56), flat])
      expect(score(poor, poor)).toBe(0.5);
    expect(Math.max(...impostorScores((each) => occluded(each, 128)))).toBeLessThan(
      IMPOSTOR_CEILING,
    );
  });
});

describe('without the tokens', () => {
  /** How alike the rates at which pairs of rows agree are, in two templates of one capture. */
  function rowAgreementLink(scheme: IrisScheme) {
    const hashers = [1, 2].map((seed) => scheme.expand(tokenOf(seed)));
    const rates = (template: Template) =>
      scheme
        .entries(template)
        .flatMap((row, at, rows) =>
          rows
            .slice(0, at)
            .map((other) => row.filter((entry, hash) => entry === other[hash]).length),
        );
    return mean(
      range(30).map((eye) => {
        const [first, second] = hashers.map((each) => rates(each.protect(syntheticIrisCode(eye))));
        return sampleCorrelation(first, second);
      }),
    );
  }

  test('row agreement links published IFO, and not padded IFO', () => {
    expect(rowAgreementLink(publishedIfo())).toBeGreaterThan(0.5);
    expect(Math.abs(rowAgreementLink(paddedIfo))).toBeLessThan(0.1);
  });

  test('masks cannot be read or compared, even under one token', () => {
    const [open, closed, other] = [512, 0, 8].map((columns) =>
      hasher.protect(occluded(syntheticIrisCode(1), columns)),
    );
    const sealed = (template: Template) => template.subarray(HEAD.bytes);
    const equalBytes = (left: Uint8Array, right: Uint8Array) =>
      left.filter((byte, at) => byte === right[at]).length;
    expect(new Set(sealed(closed)).size).toBeGreaterThan(230);
    expect(equalBytes(sealed(closed), sealed(other))).toBeLessThan(15);
    const unmasked = { ...syntheticIrisCode(1), reliability: new Uint8Array(10_240).fill(255) };
    expect(paddedIfo.entries(open)).toEqual(paddedIfo.entries(hasher.protect(unmasked)));
  });
});

test('hashes of the wrong length are refused', () => {
  const code = syntheticIrisCode(1);
  const [probe, template] = [hasher.probe(code), hasher.protect(code)];
  expect(() => hasher.compare(probe, [template, template.subarray(1) as Template])).toThrow(
    RangeError,
  );
  expect(() => hasher.compare(probe.subarray(1) as ProbeHashes, [template])).toThrow(RangeError);
});

test('a wiped token protects nothing', () => {
  const wiped = paddedIfo.expand(tokenOf(1));
  wiped.wipe();
  expect(() => wiped.protect(syntheticIrisCode(1))).toThrow('wiped');
});

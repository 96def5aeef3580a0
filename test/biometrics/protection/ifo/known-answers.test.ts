// Stored templates depend on these bytes. A change here locks out everyone who is enrolled.
import { hash } from 'node:crypto';
import { expect, test } from 'vitest';
import { CODE_BITS } from '../../../../main/biometrics/iris/iris-code.ts';
import { expandSecrets } from '../../../../main/biometrics/protection/ifo/padded-hashing.ts';
import { paddedIfo } from '../../../../main/biometrics/protection/ifo/padded-ifo.ts';
import { tokenStream } from '../../../../main/biometrics/protection/token.ts';
import { tokenOf } from './oracle.ts';

const digest = (values: Iterable<number>) => hash('sha256', [...values].join()).slice(0, 32);

/** Runs of eight equal bits, so that the code is redundant as a real one is. */
function fixedCode(flipEvery = Infinity) {
  const noise = tokenStream(tokenOf(7), 'known code')(CODE_BITS);
  return {
    bits: Uint8Array.from(
      noise,
      (_, at) => (noise[at >> 3] & 1) ^ Number((at + 1) % flipEvery === 0),
    ),
    reliability: Uint8Array.from(noise),
  };
}

test('a token expands to the same secrets in every release', () => {
  const secrets = Object.entries(expandSecrets(tokenOf(1)));
  expect(Object.fromEntries(secrets.map(([name, values]) => [name, digest(values)])))
    .toMatchInlineSnapshot(`
    {
      "bodyWindows": "37e79a4e27744a5a4fa6a08801ca94ba",
      "headWindows": "232694bf7692e35ca7b92b6399cc07f7",
      "pad": "7deaa0ecc9a7cb57b681bfe28d26243c",
      "sealKeys": "40746782bf97dac192a3ea63a4bb2380",
    }
  `);
});

test('a code gives the same template, probe and score in every release', () => {
  const hasher = paddedIfo.expand(tokenOf(1));
  const template = hasher.protect(fixedCode());
  const probe = hasher.probe(fixedCode(9));
  expect({
    bytes: template.length,
    template: digest(template),
    probe: digest(probe),
    score: hasher.compare(probe, [template])[0].toFixed(5),
  }).toMatchInlineSnapshot(`
    {
      "bytes": 1214,
      "probe": "21b76de3a82cb3e4e625cee81b7219b8",
      "score": "0.95612",
      "template": "52a8337097320c7dc2cbd76a3e21b1dd",
    }
  `);
});

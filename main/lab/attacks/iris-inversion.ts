import {
  CODE_BITS,
  CODE_COLUMNS,
  CODE_ROWS,
  type IrisCode,
} from '../../biometrics/iris/iris-code.ts';
import type { IrisScheme } from '../../biometrics/protection/ifo/iris-scheme.ts';
import { BODY, HEAD, unpack } from '../../biometrics/protection/ifo/padded-format.ts';
import { expandSecrets, hashReference } from '../../biometrics/protection/ifo/padded-hashing.ts';
import { paddedIfo } from '../../biometrics/protection/ifo/padded-ifo.ts';
import {
  type IfoParameters,
  publishedWindows,
  symbolsOf,
} from '../../biometrics/protection/ifo/published-ifo.ts';
import { unseal } from '../../biometrics/protection/ifo/seal.ts';
import { spanStart } from '../../biometrics/protection/ifo/windows.ts';
import type { Template, Token } from '../../biometrics/types.ts';

/** Neighbouring bits of an IrisCode mostly agree, so a bit takes their votes too, by distance. */
const NEIGHBOUR_WEIGHTS = [1, 0.7, 0.4, 0.15];
/** The odds that a reliable bit differs from the one before it. */
const ODDS_OF_CHANGE = 0.05;
/** How reliable the attacker claims a bit to be, for each unit of its vote. */
const RELIABILITY_PER_VOTE = 32;

/**
 * An entry's likeliest index is the first with its symbol: that product's bits are all ones, and
 * each earlier product holds a zero somewhere.
 */
function voteOnPublished(scheme: IrisScheme, token: Token, template: Template): Float32Array {
  const parameters = scheme.parameters as Record<keyof IfoParameters, number>;
  const { windowSize, productOrder } = parameters;
  const windows = publishedWindows(token, parameters, CODE_COLUMNS);
  const symbols = symbolsOf(parameters);
  const against = -1 / (2 ** productOrder - 1);
  const votes = new Float32Array(CODE_BITS);
  scheme.entries(template).forEach((entries, row) =>
    entries.forEach((symbol, hash) => {
      const factors = symbols.indexOf(symbol, 1) * productOrder;
      const start = hash * windowSize * productOrder;
      for (let at = 0; at < factors; at++) {
        votes[row * CODE_COLUMNS + windows[start + at]] +=
          at < factors - productOrder ? against : 1;
      }
    }),
  );
  return votes;
}

/**
 * The body's windows are so narrow that every pattern of their bits can be tried, by hashing a
 * code that repeats it. Each pattern that gives the stored entry votes, by how likely it is.
 */
function voteOnPadded(token: Token, template: Template): Float32Array {
  const secrets = expandSecrets(token);
  const bodyOf = (sealed: Template): Uint8Array =>
    unpack(unseal(secrets.sealKeys, Uint8Array.from(sealed.subarray(HEAD.bytes))), BODY);
  const stored = bodyOf(template);
  const reliability = new Uint8Array(CODE_BITS).fill(255);
  const votes = new Float32Array(CODE_BITS);
  for (let pattern = 0; pattern < 2 ** BODY.span; pattern++) {
    const bitAt = (column: number): number => (pattern >> (column % BODY.span)) & 1;
    const bits = reliability.map((_, at) => bitAt(at));
    bodyOf(hashReference(secrets, { bits, reliability })).forEach((symbol, entry) => {
      if (symbol === 0 || symbol !== stored[entry]) return;
      const start = spanStart(Math.floor(entry / CODE_ROWS), BODY.hashCount, CODE_COLUMNS);
      const end = start + BODY.span;
      let odds = 1;
      for (let at = start + 1; at < end; at++)
        if (bitAt(at) !== bitAt(at - 1)) odds *= ODDS_OF_CHANGE;
      for (let at = start; at < end; at++) {
        votes[(entry % CODE_ROWS) * CODE_COLUMNS + (at % CODE_COLUMNS)] += bitAt(at) ? odds : -odds;
      }
    });
  }
  return votes;
}

function withNeighbours(votes: Float32Array): Float32Array {
  const reach = NEIGHBOUR_WEIGHTS.length - 1;
  return votes.map((_, at) => {
    const rowStart = at - (at % CODE_COLUMNS);
    let sum = 0;
    for (let offset = -reach; offset <= reach; offset++) {
      const column = (at + offset + CODE_COLUMNS) % CODE_COLUMNS;
      sum += NEIGHBOUR_WEIGHTS[Math.abs(offset)] * votes[rowStart + column];
    }
    return sum;
  });
}

/** What a thief who has a template and its token can rebuild, for padded or published IFO. */
export function invertIris(scheme: IrisScheme, token: Token, template: Template): IrisCode {
  if (scheme.name !== paddedIfo.name && scheme.name !== 'ifo') {
    throw new RangeError(`No inversion is written for ${scheme.name}`);
  }
  const votes = withNeighbours(
    scheme.name === paddedIfo.name
      ? voteOnPadded(token, template)
      : voteOnPublished(scheme, token, template),
  );
  return {
    bits: Uint8Array.from(votes, (sum) => Number(sum > 0)),
    reliability: Uint8Array.from(votes, (sum) =>
      Math.min(255, 1 + Math.abs(sum) * RELIABILITY_PER_VOTE),
    ),
  };
}

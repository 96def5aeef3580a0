import {
  CODE_BITS,
  CODE_COLUMNS,
  CODE_ROWS,
  type IrisCode,
} from '../../biometrics/iris/iris-code.ts';
import { entryMatrix, type IrisScheme } from '../../biometrics/protection/ifo/iris-scheme.ts';
import { BODY, HEAD, unpack } from '../../biometrics/protection/ifo/padded-format.ts';
import { expandSecrets } from '../../biometrics/protection/ifo/padded-hashing.ts';
import { paddedIfo } from '../../biometrics/protection/ifo/padded-ifo.ts';
import {
  publishedWindows,
  symbolsOf,
  type IfoParameters,
} from '../../biometrics/protection/ifo/published-ifo.ts';
import { unseal } from '../../biometrics/protection/ifo/seal.ts';
import type { Template, Token } from '../../biometrics/types.ts';

/** Neighbouring bits of an IrisCode mostly agree, so a bit takes their votes too, by distance. */
const NEIGHBOUR_WEIGHTS = [1, 0.7, 0.4, 0.15];
/** How reliable the attacker claims a bit to be, for each unit of its vote. */
const RELIABILITY_PER_VOTE = 32;

/**
 * Votes on each bit of the hashed matrix. An entry's likeliest index is the first with its symbol:
 * that product's bits are all ones, and each earlier product holds a zero somewhere.
 */
function vote(
  entries: Uint16Array[],
  windows: Uint16Array,
  symbolAt: ArrayLike<number>,
  { windowSize, productOrder }: IfoParameters,
): Float32Array {
  const symbols = Array.from(symbolAt);
  const against = -1 / (2 ** productOrder - 1);
  const votes = new Float32Array(CODE_BITS);
  entries.forEach((ofRow, row) =>
    ofRow.forEach((symbol, hash) => {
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

function voteOnPadded(token: Token, template: Template, parameters: IfoParameters): Float32Array {
  const { pad, bodyWindows, sealKeys } = expandSecrets(token);
  const body = unpack(unseal(sealKeys, Uint8Array.from(template.subarray(HEAD.bytes))), BODY);
  return vote(entryMatrix(body, CODE_ROWS), bodyWindows, BODY.symbolAt, parameters).map(
    (sum, at) => {
      const padByte = pad[(at % CODE_COLUMNS) * CODE_ROWS + Math.floor(at / CODE_COLUMNS)]!;
      return padByte < 128 ? sum : -sum;
    },
  );
}

function withNeighbours(votes: Float32Array): Float32Array {
  const reach = NEIGHBOUR_WEIGHTS.length - 1;
  return votes.map((_, at) => {
    const rowStart = at - (at % CODE_COLUMNS);
    let sum = 0;
    for (let offset = -reach; offset <= reach; offset++) {
      const column = (at + offset + CODE_COLUMNS) % CODE_COLUMNS;
      sum += NEIGHBOUR_WEIGHTS[Math.abs(offset)]! * votes[rowStart + column]!;
    }
    return sum;
  });
}

/** What a thief who has a template and its token can rebuild, for padded or published IFO. */
export function invertIris(scheme: IrisScheme, token: Token, template: Template): IrisCode {
  if (scheme.name !== paddedIfo.name && scheme.name !== 'ifo') {
    throw new RangeError(`No inversion is written for ${scheme.name}`);
  }
  const parameters = scheme.parameters as Record<keyof IfoParameters, number>;
  const votes = withNeighbours(
    scheme.name === paddedIfo.name
      ? voteOnPadded(token, template, parameters)
      : vote(
          scheme.entries(template),
          publishedWindows(token, parameters, CODE_COLUMNS),
          symbolsOf(parameters),
          parameters,
        ),
  );
  return {
    bits: Uint8Array.from(votes, (sum) => Number(sum > 0)),
    reliability: Uint8Array.from(votes, (sum) =>
      Math.min(255, 1 + Math.abs(sum) * RELIABILITY_PER_VOTE),
    ),
  };
}

import { Encoder } from 'cbor-x/index-no-eval';

// Plain RFC 8949, with none of the library's extensions.
const codec = new Encoder({ useRecords: false, tagUint8Array: false, variableMapSize: true });

/** A copy, since the library hands out views of a buffer that it goes on using. */
export const encode = (value: unknown): Buffer => Buffer.from(codec.encode(value));
export const decode = <Value>(bytes: Uint8Array): Value => codec.decode(bytes) as Value;

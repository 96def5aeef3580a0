const START = Buffer.from([0xff, 0xd8, 0xff]);
const END = Buffer.from([0xff, 0xd9]);

/** The JPEG without any padding, or null if cut short: decoders fill a missing end with grey. */
export function wholeJpeg(bytes: Buffer): Uint8Array | null {
  const end = bytes.lastIndexOf(END);
  if (end < 0 || !bytes.subarray(0, START.length).equals(START)) return null;
  return new Uint8Array(bytes.subarray(0, end + END.length));
}

// ImageMagick is always told the format, which keeps its hundred other parsers out of reach.
const SIGNATURES = [
  [/^ffd8ff/, 'JPEG'],
  [/^89504e47/, 'PNG'],
  [/^424d/, 'BMP'],
  [/^(49492a00|4d4d002a)/, 'TIFF'],
  [/^0000000c6a502020/, 'JP2'],
  [/^ff4fff51/, 'J2K'],
] as const;

/** ImageMagick's name for an accepted format, told from a file's first bytes and never its name. */
export function formatOf(file: Uint8Array): (typeof SIGNATURES)[number][1] | undefined {
  const start = Buffer.from(file.subarray(0, 8)).toString('hex');
  return SIGNATURES.find(([signature]) => signature.test(start))?.[1];
}

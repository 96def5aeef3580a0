const EYE_LABELS = { unknown: 0, right: 1, left: 2 };

/** An ISO/IEC 19794-6:2011 record. `format` is 2 for raw pixels, 10 for JPEG 2000 or 14 for PNG. */
export function irisRecord(...representations) {
  const header = Buffer.alloc(16);
  const record = Buffer.concat([header, ...representations.map(representation)]);
  record.write('IIR\x00020\x00');
  record.writeUint32BE(record.length, 8);
  record.writeUint16BE(representations.length, 12);
  return record;
}

function representation(fields) {
  const { image, eye = 'unknown', format = 14, properties = 0, width = 0, height = 0 } = fields;
  const { bitDepth = 8, qualityBlocks = 1 } = fields;
  const start = Buffer.alloc(19 + 5 * qualityBlocks);
  const rest = Buffer.alloc(33);
  start.writeUint32BE(start.length + rest.length + image.length);
  start[18] = qualityBlocks;
  rest.set([0, 1, EYE_LABELS[eye], 1, format, properties]);
  rest.writeUint16BE(width, 6);
  rest.writeUint16BE(height, 8);
  rest[10] = bitDepth;
  rest.writeUint32BE(image.length, 29);
  return Buffer.concat([start, rest, image]);
}

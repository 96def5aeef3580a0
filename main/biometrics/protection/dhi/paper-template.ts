import type { Hasher, ProbeHashes, Template } from '../../types.ts';
import type { VeinFeatures } from '../../vein/vein-features.ts';
import { withKernel } from './dhi-kernel.ts';
import type { IndexScheme } from './index-scheme.ts';

const INDEX_BYTES = 2;
const VECTOR_BYTES = 16;
/** Fills a reference out to whole vectors with an index that no pose has. */
const PADDING = 0xff;

/** A published template: `hashCount` entries of `rankCount` 16-bit indices below `indexCount`. */
export interface PaperShape {
  dimensions: number;
  hashCount: number;
  rankCount: 1 | 2;
  indexCount: number;
}

const bytesOf = ({ hashCount, rankCount }: PaperShape): number =>
  hashCount * rankCount * INDEX_BYTES;

function compare(
  shape: PaperShape,
  probe: ProbeHashes,
  references: readonly Template[],
): Float32Array {
  const bytes = bytesOf(shape);
  const stride = Math.ceil(bytes / VECTOR_BYTES) * VECTOR_BYTES;
  const poseCount = probe.length / bytes;
  return withKernel((kernel) => {
    const poses = kernel.reserve(poseCount * stride);
    const stored = kernel.reserve(stride);
    const memory = new Uint8Array(kernel.buffer).fill(PADDING, stored, stored + stride);
    for (let pose = 0; pose < poseCount; pose++) {
      memory.set(probe.subarray(pose * bytes, (pose + 1) * bytes), poses + pose * stride);
    }
    const crossed = shape.rankCount === 2;
    return Float32Array.from(references, (reference) => {
      if (reference.length !== bytes) throw new RangeError('The template is of another scheme');
      memory.set(reference, stored);
      const collisions = kernel.exports.countCollisions(stored, poses, poseCount, stride, crossed);
      return collisions / (shape.hashCount * shape.rankCount);
    });
  });
}

/** The papers enroll one vector, so of several references only the first is hashed. */
export function paperHasher(
  shape: PaperShape,
  hash: (vector: Float32Array) => Uint16Array,
): Pick<Hasher<VeinFeatures>, 'protect' | 'probe' | 'compare'> {
  const hashAll = (vectors: readonly Float32Array[]): Uint8Array => {
    const length = shape.hashCount * shape.rankCount;
    const indices = new Uint16Array(vectors.length * length);
    vectors.forEach((vector, at) => {
      if (vector.length !== shape.dimensions) {
        throw new RangeError(`Expected ${shape.dimensions} dimensions, not ${vector.length}`);
      }
      indices.set(hash(vector), at * length);
    });
    return new Uint8Array(indices.buffer);
  };
  return {
    protect: ({ references }) => hashAll(references.slice(0, 1)) as Template,
    probe: ({ poses }) => hashAll(poses) as ProbeHashes,
    compare: (probe, references) => compare(shape, probe, references),
  };
}

export function paperTemplate(
  shape: PaperShape,
): Pick<IndexScheme, 'templateBytes' | 'entries' | 'examine'> {
  const { hashCount, rankCount, indexCount } = shape;
  const entries = (template: Uint8Array): Uint16Array[] => {
    const indices = new Uint16Array(Uint8Array.from(template).buffer);
    return Array.from({ length: rankCount }, (_, rank) =>
      indices.filter((_index, at) => at % rankCount === rank),
    );
  };
  return {
    templateBytes: bytesOf(shape),
    entries,
    examine(template) {
      if (template.length !== bytesOf(shape)) return 'malformed';
      const rows = entries(template);
      if (rows.some((row) => row.some((index) => index >= indexCount))) return 'malformed';
      return hashCount > 1 && new Set(rows[0]).size === 1 ? 'degenerate' : 'sound';
    },
  };
}

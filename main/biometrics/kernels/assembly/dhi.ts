// Index-of-max hashing of real vectors. Floats meet only + − × ÷ and the square root, in a fixed
// order, so every platform gives the same bits.
export { drawGaussians, orthonormalise, packDirections } from './dhi/directions';
export { hashBlocks, project, rankTopTwo } from './dhi/hashing';
export { countCollisions, scoreBatch } from './dhi/scoring';

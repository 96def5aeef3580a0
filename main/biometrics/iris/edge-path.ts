import { along } from './contour.ts';
import type { EdgePoint } from './fit-contour.ts';
import { clamp, filterColumns, type Plane, type Segment, stepDetector } from './plane.ts';

/** A long faint edge must beat a short strong one, such as a lash: steps level off towards 1. */
export function softenedSteps(polar: Plane, sigma: number): Plane {
  const edges = filterColumns(polar, stepDetector(sigma));
  const { values } = edges;
  for (let at = 0; at < values.length; at++) {
    values[at] /= Math.abs(values[at]) + 0.15 * (polar.values[at] + 20);
  }
  return edges;
}

/** Follows the strongest ring of edges across the rays. An edge of `clear` strength is trusted. */
export function followEdge(
  edges: Plane,
  rays: readonly Segment[],
  { moveCost, clear }: { moveCost: number; clear: number },
): EdgePoint[] {
  return strongestPath(edges, moveCost).map((row, ray) => {
    const [x, y] = along(rays[ray], row / (edges.height - 1));
    return { x, y, weight: clamp(edges.values[row * edges.width + ray] / clear, 0, 1) };
  });
}

/**
 * The row, for each column, of the ring-shaped path that gathers the most strength, found by
 * dynamic programming. It moves one row a column at most, at a cost.
 */
function strongestPath({ width, height, values }: Plane, moveCost: number): number[] {
  // Running a quarter turn past both ends makes them meet without trying every start.
  const overlap = width >> 2;
  const length = width + 2 * overlap;
  const moves = new Int8Array(length * height);
  let totals = new Float32Array(height);
  let next = new Float32Array(height);
  for (let step = 0; step < length; step++) {
    const column = (step + width - overlap) % width;
    for (let row = 0; row < height; row++) {
      let best = totals[row];
      if (row > 0 && totals[row - 1] - moveCost > best) {
        best = totals[row - 1] - moveCost;
        moves[step * height + row] = -1;
      }
      if (row + 1 < height && totals[row + 1] - moveCost > best) {
        best = totals[row + 1] - moveCost;
        moves[step * height + row] = 1;
      }
      next[row] = best + values[row * width + column];
    }
    [totals, next] = [next, totals];
  }
  const path = new Array<number>(length).fill(0);
  let row = Math.max(totals.indexOf(Math.max(...totals)), 0);
  for (let step = length - 1; step >= 0; step--) {
    path[step] = row;
    row += moves[step * height + row];
  }
  return path.slice(overlap, overlap + width);
}

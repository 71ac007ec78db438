// A model's triangles, and two things derived from them: a coarser copy for the distance, and an outline.
import { Vector3 } from '@babylonjs/core/Maths/math.vector';

/** Where things lie among the floats of a vertex, whose attributes are in model-shader.ts. */
export const VERTEX = { outline: 6, joint: 10, size: 15 } as const;

/** The size, in cells, of the smallest detail that each level keeps. */
const GRAINS = [0, 0.05, 0.11, 0.2];
const MIDDLE = new Vector3(0.5, 0.5, 0.5);

export interface Geometry {
  readonly vertices: Float32Array;
  readonly indices: Uint16Array;
}

export class LevelsOfDetail {
  private readonly whole: Geometry;
  /** By grain, plain and outlined. Each is made when it is first needed. */
  private readonly levels: Geometry[] = [];

  constructor(whole: Geometry) {
    this.whole = whole;
  }

  /** The coarsest level that loses no detail larger than `grain` cells. */
  coarsest(grain: number, outlined: boolean): Geometry {
    const level = GRAINS.findLastIndex((kept) => kept <= grain);
    if (level === 0) return this.whole;
    // Close by, a model stands out unaided, and at the coarsest an outline would swallow it.
    if (outlined && level < GRAINS.length - 1)
      return (this.levels[2 * level + 1] ??= outline(this.coarsest(grain, false)));
    return (this.levels[2 * level] ??= coarsen(this.whole, GRAINS[level]));
  }
}

/** The vertices of each solid: each set that triangles join together. */
function solidsOf({ vertices, indices }: Geometry): number[][] {
  const leaders = Array.from({ length: vertices.length / VERTEX.size }, (_, vertex) => vertex);
  const leaderOf = (vertex: number): number =>
    leaders[vertex] === vertex ? vertex : (leaders[vertex] = leaderOf(leaders[vertex]));
  indices.forEach((vertex, at) => (leaders[leaderOf(vertex)] = leaderOf(indices[at - (at % 3)])));
  const solids: number[][] = [];
  for (let vertex = 0; vertex < leaders.length; vertex++) (solids[leaderOf(vertex)] ??= []).push(vertex);
  return solids.flatMap((solid) => [solid]);
}

/** Keeps the triangles whose corners, once replaced by their stand-ins, are still three. */
function rebuild({ vertices, indices }: Geometry, standIns: ReadonlyMap<number, number>): Geometry {
  const numbers = new Map([...new Set(standIns.values())].map((vertex, number) => [vertex, number]));
  const kept = new Float32Array(numbers.size * VERTEX.size);
  for (const [from, to] of numbers)
    kept.set(vertices.subarray(from * VERTEX.size, (from + 1) * VERTEX.size), to * VERTEX.size);
  const corners = Array.from(indices, (vertex) => numbers.get(standIns.get(vertex) ?? -1) ?? -1);
  const keptIndices: number[] = [];
  for (let at = 0; at < corners.length; at += 3) {
    const [a, b, c] = corners.slice(at, at + 3);
    if (a !== b && b !== c && c !== a) keptIndices.push(a, b, c);
  }
  return { vertices: kept, indices: new Uint16Array(keptIndices) };
}

/**
 * Drops the solids smaller than `grain` cells, and merges the vertices of the others in a grid about
 * that fine. The grid always has two boxes each way, so that a thin thing such as a spear remains.
 */
function coarsen(geometry: Geometry, grain: number): Geometry {
  const standIns = new Map<number, number>();
  for (const solid of solidsOf(geometry)) {
    const places = solid.map((vertex) => Vector3.FromArray(geometry.vertices, vertex * VERTEX.size));
    const least = places.reduce((low, place) => Vector3.Minimize(low, place));
    const most = places.reduce((high, place) => Vector3.Maximize(high, place));
    const size = most.subtract(least).addInPlaceFromFloats(1e-6, 1e-6, 1e-6);
    if (Math.max(...size.asArray()) < grain) continue;
    const boxes = Vector3.FromArray(size.asArray().map((span) => Math.max(2, Math.round(span / grain))));
    const shares = solid.map((vertex, at) => ({ vertex, share: places[at].subtract(least).divide(size) }));
    // The outermost vertex of each box stands in for the rest, so that the solid does not shrink.
    const reach = (share: Vector3): number => Vector3.DistanceSquared(share, MIDDLE);
    const outermost: Record<string, number> = {};
    for (const { vertex, share } of shares.sort((a, b) => reach(b.share) - reach(a.share)))
      standIns.set(vertex, (outermost[share.multiply(boxes).floor().toString()] ??= vertex));
  }
  return rebuild(geometry, standIns);
}

/** Adds a copy that is inside out. The shader swells it a little and paints it black, so only its edge shows. */
function outline({ vertices, indices }: Geometry): Geometry {
  const both = new Float32Array(2 * vertices.length);
  both.set(vertices);
  both.set(vertices, vertices.length);
  for (let at = vertices.length; at < both.length; at += VERTEX.size) both[at + VERTEX.outline] = 1;
  const insideOut = indices.map((vertex) => vertices.length / VERTEX.size + vertex).reverse();
  return { vertices: both, indices: new Uint16Array([...indices, ...insideOut]) };
}

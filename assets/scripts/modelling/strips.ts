// Threads a mesh's triangles into one triangle strip, whose indices compress to half the size of a list's.

type Corners = readonly number[];

/** Runs of neighbouring triangles are joined by triangles of no area. Every triangle keeps its winding. */
export function stripOf(triangles: readonly Corners[]): number[] {
  const turnsOf = ([a, b, c]: Corners): Corners[] => [
    [a, b, c],
    [b, c, a],
    [c, a, b],
  ];
  /** By directed edge: the triangle that has it, and its third corner. */
  const beyond = new Map<string, { triangle: Corners; corner: number }>();
  for (const triangle of triangles)
    for (const [a, b, corner] of turnsOf(triangle)) beyond.set(`${a} ${b}`, { triangle, corner });
  const left = new Set(triangles);

  const runFrom = (first: Corners, start: Corners): { corners: number[]; taken: Set<Corners> } => {
    const run = { corners: [...start], taken: new Set([first]) };
    for (;;) {
      const edge = run.corners.slice(-2);
      const next = beyond.get((run.corners.length % 2 ? edge.toReversed() : edge).join(' '));
      if (!next || !left.has(next.triangle) || run.taken.has(next.triangle)) return run;
      run.corners.push(next.corner);
      run.taken.add(next.triangle);
    }
  };

  const strip: number[] = [];
  for (const first of left) {
    const runs = turnsOf(first).map((start) => runFrom(first, start));
    const [{ corners, taken }] = runs.toSorted((a, b) => b.taken.size - a.taken.size);
    for (const triangle of taken) left.delete(triangle);
    if (strip.length > 0) strip.push(strip[strip.length - 1], corners[0]);
    if (strip.length % 2) strip.push(corners[0]);
    strip.push(...corners);
  }
  return strip;
}

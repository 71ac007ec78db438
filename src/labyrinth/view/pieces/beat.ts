// A beat is a trail worn into the floor, with footprints, and a pause is a trodden ring on it.
import { traceBeats } from '../../../../maze-compiler/beats.ts';
import type { Cell, Maze } from '../../../../maze-compiler/maze.ts';
import { indexOf, SIDES } from '../../rules/space/grid.ts';
import type { CellContext } from '../scenery/cell-context.ts';
import { NORTH } from '../scenery/mesh-builder.ts';
import { PATCH } from '../scenery/texture-atlas.ts';
import type { PieceLook } from './look.ts';
import { kneel } from './paving.ts';

/** In cells. */
const HALF_WIDTH = 0.24;
const Z = { trail: 0.008, crossing: 0.002, pause: 0.012 } as const;
const BEND_FACETS = 4;
/** Worn stone catches more light, which keeps a trail legible in the dark. */
const POLISH = 1.18;

/** By cell: bit `4 × from + to` is set where a trail comes in by one side and leaves by another. At an end they are one. */
const passages = new WeakMap<Maze, Uint16Array>();

function passagesOf(maze: Maze): Uint16Array {
  const known = passages.get(maze);
  if (known) return known;
  const bits = new Uint16Array(maze.width * maze.height);
  const sideTo = (cell: Cell, other: Cell): number =>
    SIDES.findIndex(({ x, y }) => cell.x + x === other.x && cell.y + y === other.y);
  for (const { cells, isLoop } of traceBeats(maze).trails) {
    cells.forEach((cell, at) => {
      const [before, after] = [at - 1, at + 1].map((step) =>
        isLoop ? cells.at(step % cells.length) : cells[step],
      );
      const [from, to] = [before ?? after, after ?? before].map((other) =>
        other ? sideTo(cell, other) : NORTH,
      );
      bits[indexOf(maze, cell)] |= 1 << (4 * from + to);
    });
  }
  passages.set(maze, bits);
  return bits;
}

/** Facing the side that it leaves by. `turn` is where it comes from: 1 on the right, 2 behind, 3 on the left, 0 nowhere. */
function layStretch({ stone }: CellContext, turn: number, z: number): void {
  const across = [0.5 - HALF_WIDTH, 0.5 + HALF_WIDTH] as const;
  if (turn % 2 === 0) {
    const length = turn === 0 ? 0.75 : 1;
    stone.level(PATCH.trail, across, [length, 0], z, [0, 1], [1 - length, 1]);
    return;
  }
  const corner = (u: number, facet: number): void => {
    const angle = ((facet / BEND_FACETS) * Math.PI) / 2;
    const radius = across[turn === 3 ? u : 1 - u];
    const aside = radius * Math.sin(angle);
    stone.corner(
      PATCH.trail,
      turn === 3 ? aside : 1 - aside,
      radius * Math.cos(angle),
      z,
      u,
      facet / BEND_FACETS,
    );
  };
  for (let facet = 0; facet < BEND_FACETS; facet++) {
    corner(0, facet);
    corner(1, facet);
    corner(1, facet + 1);
    corner(0, facet + 1);
  }
}

const passagesIn = ({ architecture: { maze }, x, y }: CellContext): number =>
  passagesOf(maze)[y * maze.width + x];

export const beat: PieceLook = {
  isImplied: ({ pauses }) => pauses.length > 0,
  // A trail also runs under its guardian, and through doors.
  covers: (cell) => passagesIn(cell) !== 0,
  build(cell) {
    for (let bit = 0; bit < 16; bit++) {
      if ((passagesIn(cell) & (1 << bit)) === 0) continue;
      const [from, to] = [bit >> 2, bit & 3];
      kneel(cell, to);
      cell.stone.shade = POLISH;
      layStretch(cell, (from - to) & 3, Z.trail + Z.crossing * (to & 1));
    }
  },
};

export const pause: PieceLook = {
  build(cell) {
    kneel(cell, NORTH);
    cell.stone.shade = POLISH;
    cell.stone.level(PATCH.pause, [0, 1], [1, 0], Z.pause);
  },
};

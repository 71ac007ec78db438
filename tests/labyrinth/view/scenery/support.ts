// Worlds to dress, and a reader for the faces that come out.
import fc from 'fast-check';
import { THEMES } from '../../../../maze-compiler/maze.ts';
import { Random } from '../../../../src/core/random.ts';
import type { CellFaces } from '../../../../src/labyrinth/view/scenery/dress.ts';
import { VERTEX_SIZE } from '../../../../src/labyrinth/view/scenery/mesh-builder.ts';
import { worldOf } from '../../rules/mazes.ts';

/** A closed room, with whatever `cell` draws in it. Its first row, from `C` to `T`, is always clear. */
export function room(width: number, height: number, cell = (_x: number, _y: number) => ' ') {
  const wall = `+${'-'.repeat(width)}+`;
  const rows = Array.from({ length: height - 1 }, (_, y) =>
    Array.from({ length: width }, (__, x) => cell(x + 1, y + 2)).join(''),
  );
  return [wall, `|C${' '.repeat(width - 2)}T|`, ...rows.map((row) => `|${row}|`), wall].join('\n');
}

/** From an almost empty hall to a warren, in any theme. */
export const anyWorld = fc
  .record({ seed: fc.nat(), density: fc.constantFrom(0.02, 0.1, 0.35), theme: fc.constantFrom(...THEMES) })
  .map(({ seed, density, theme }) => {
    const random = new Random(seed);
    const drawing = room(20, 14, () => (random.chance(density) ? random.pick('--||++X*'.split('')) : ' '));
    return worldOf(`theme = ${theme}\n${drawing}`);
  });

export const stoneOf = ({ stone, fineStone }: CellFaces) => [stone, fineStone].flatMap(quadsOf);

/** Each face as its four corners, in the rules' terms. */
export function quadsOf(floats: Float32Array) {
  const corner = (index: number) => {
    const at = index * VERTEX_SIZE;
    return { x: floats[at], y: -floats[at + 2], z: floats[at + 1] };
  };
  return Array.from({ length: floats.length / VERTEX_SIZE / 4 }, (_, quad) =>
    [0, 1, 2, 3].map((index) => corner(quad * 4 + index)),
  );
}

// Posters and floor marks: the author's own image where there is one, and a built-in picture otherwise.
import type { Picture } from '../../../../maze-compiler/maze.ts';
import { chanceAt } from './architecture.ts';
import type { Edge, CellContext } from './cell-context.ts';
import { NORTH } from './mesh-builder.ts';
import { FRESCOES, LAYER, type Patch, PATCH } from './texture-atlas.ts';

/** The longest side of a poster, with and without bare wall on both sides, and its centre's height. */
const POSTER = { roomy: 1.2, tight: 0.84, z: 1.14, depth: 0.075, border: 0.05 } as const;

function findImage(
  cell: CellContext,
  picture: Picture,
): { patch: Patch; width: number; height: number } | undefined {
  const image = picture.image === undefined ? undefined : cell.gallery.get(picture.image);
  if (!image) return undefined;
  const patch = { ...LAYER.wall, layer: image.layer };
  return { patch, width: Math.min(1, image.aspect), height: Math.min(1, 1 / image.aspect) };
}

export function hangPoster(edge: Edge, poster: Picture, hasRoom: boolean): void {
  const { stone, pictures, x, y } = edge.cell;
  const { depth, border, z } = POSTER;
  const image = findImage(edge.cell, poster);
  const size = hasRoom ? POSTER.roomy : POSTER.tight;
  const halfWidth = (size * (image?.width ?? 1)) / 2;
  const halfHeight = (size * (image?.height ?? 1)) / 2;
  const fresco = LAYER[FRESCOES[Math.floor(chanceAt(poster.x, poster.y, 9) * FRESCOES.length)]];
  const builder = image ? pictures : stone;
  builder.face(x, y, edge.side);
  builder.shade = 1.45;
  builder.upright(
    image?.patch ?? fresco,
    [0.5 - halfWidth, depth],
    [0.5 + halfWidth, depth],
    [z - halfHeight, z + halfHeight],
  );

  // The frame slopes from the picture's rim back to the wall.
  const signs = [-1, -1, 1, -1, 1, 1, -1, 1];
  const corner = (at: number, margin: number, u: number): void =>
    stone.corner(
      PATCH.frame,
      0.5 + signs[at] * (halfWidth + margin),
      margin > 0 ? 0 : depth,
      z + signs[at + 1] * (halfHeight + margin),
      u,
      margin > 0 ? 0 : 1,
    );
  for (let at = 0; at < 8; at += 2) {
    stone.shade = at === 0 ? 0.9 : 1.4;
    corner(at, border, 0);
    corner((at + 2) % 8, border, 1);
    corner((at + 2) % 8, 0, 1);
    corner(at, 0, 0);
  }
}

export function layMark(cell: CellContext): void {
  const mark = cell.architecture.things.at('mark', cell.x, cell.y);
  const image = mark && findImage(cell, mark);
  const builder = image ? cell.pictures : cell.stone;
  const halfWidth = 0.48 * (image?.width ?? 1);
  const halfHeight = 0.48 * (image?.height ?? 1);
  builder.face(cell.x, cell.y, NORTH);
  builder.shade = 1.15;

  builder.level(
    image?.patch ?? PATCH.mark,
    [0.5 - halfWidth, 0.5 + halfWidth],
    [0.5 + halfHeight, 0.5 - halfHeight],
    0.006,
  );
}

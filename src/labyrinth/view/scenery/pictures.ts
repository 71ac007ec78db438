// Posters and floor marks: the author's own image where there is one, and a built-in picture otherwise.
import type { Picture } from '../../../../maze-compiler/maze.ts';
import { chanceAt } from './layout.ts';
import { NORTH } from './mason.ts';
import { FRESCOES, LAYER, type Patch, PATCH } from './sheet.ts';
import type { Edge, Site } from './site.ts';

/** The longest side of a poster, with and without bare wall on both sides, and its centre's height. */
const POSTER = { roomy: 1.2, tight: 0.84, z: 1.14, depth: 0.075, border: 0.05 } as const;

function findImage(
  site: Site,
  picture: Picture,
): { patch: Patch; width: number; height: number } | undefined {
  const image = picture.image === undefined ? undefined : site.gallery.get(picture.image);
  if (!image) return undefined;
  const patch = { ...LAYER.wall, layer: image.layer };
  return { patch, width: Math.min(1, image.aspect), height: Math.min(1, 1 / image.aspect) };
}

export function hangPoster(edge: Edge, poster: Picture, hasRoom: boolean): void {
  const { stone, pictures, x, y } = edge.site;
  const { depth, border, z } = POSTER;
  const image = findImage(edge.site, poster);
  const size = hasRoom ? POSTER.roomy : POSTER.tight;
  const halfWidth = (size * (image?.width ?? 1)) / 2;
  const halfHeight = (size * (image?.height ?? 1)) / 2;
  const fresco = LAYER[FRESCOES[Math.floor(chanceAt(poster.x, poster.y, 9) * FRESCOES.length)]];
  const mason = image ? pictures : stone;
  mason.face(x, y, edge.side);
  mason.shade = 1.45;
  mason.upright(
    image?.patch ?? fresco,
    0.5 - halfWidth,
    depth,
    0.5 + halfWidth,
    depth,
    z - halfHeight,
    z + halfHeight,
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

export function layMark(site: Site, mark: Picture): void {
  const image = findImage(site, mark);
  const mason = image ? site.pictures : site.stone;
  const halfWidth = 0.48 * (image?.width ?? 1);
  const halfHeight = 0.48 * (image?.height ?? 1);
  mason.face(site.x, site.y, NORTH);
  mason.shade = 1.15;

  mason.level(
    image?.patch ?? PATCH.mark,
    0.5 - halfWidth,
    0.5 + halfWidth,
    0.5 + halfHeight,
    0.5 - halfHeight,
    0.006,
  );
}

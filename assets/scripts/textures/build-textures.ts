// Paints the labyrinth's atlases of textures: two for each theme, and one of frescoes.
import { FRESCOES, PIECE_LAYERS, THEME_LAYERS } from '../../../src/labyrinth/view/scenery/texture-atlas.ts';
import { paintCistern } from './cistern/layers.ts';
import { paintForge } from './forge/layers.ts';
import { paintFrescoes } from './frescoes.ts';
import { paintPalace } from './palace/layers.ts';
import { KITS } from './kits.ts';
import { paintPieces } from './pieces.ts';
import { encodeAtlas, type Plate } from './plate.ts';

function atlasOf<Name extends string>(
  order: readonly Name[],
  plates: Record<Name, Plate>,
): Promise<Uint8Array> {
  return encodeAtlas(order.map((name) => plates[name]));
}

export function buildTextures(): Record<string, Promise<Uint8Array>> {
  return {
    'textures/palace.webp': atlasOf(THEME_LAYERS, paintPalace()),
    'textures/cistern.webp': atlasOf(THEME_LAYERS, paintCistern()),
    'textures/forge.webp': atlasOf(THEME_LAYERS, paintForge()),
    'textures/frescoes.webp': atlasOf(FRESCOES, paintFrescoes()),
    ...Object.fromEntries(
      Object.entries(KITS).map(([theme, kit]) => [
        `textures/${theme}-pieces.webp`,
        atlasOf(PIECE_LAYERS, paintPieces(kit)),
      ]),
    ),
  };
}

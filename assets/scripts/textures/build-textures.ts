// Paints the labyrinth's sheets of textures: one for each theme, and one of frescoes.
import { FRESCOES, THEME_LAYERS } from '../../../src/labyrinth/view/scenery/sheet.ts';
import { paintCistern } from './cistern/sheet.ts';
import { paintForge } from './forge/sheet.ts';
import { paintFrescoes } from './frescoes.ts';
import { paintPalace } from './palace/sheet.ts';
import { encodeSheet, type Plate } from './plate.ts';

function sheetOf<Name extends string>(order: readonly Name[], plates: Record<Name, Plate>): Uint8Array {
  return encodeSheet(order.map((name) => plates[name]));
}

export function buildTextures(): Record<string, Uint8Array> {
  return {
    'textures/palace.png': sheetOf(THEME_LAYERS, paintPalace()),
    'textures/cistern.png': sheetOf(THEME_LAYERS, paintCistern()),
    'textures/forge.png': sheetOf(THEME_LAYERS, paintForge()),
    'textures/frescoes.png': sheetOf(FRESCOES, paintFrescoes()),
  };
}

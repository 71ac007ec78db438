// What is set into the walls: a tablet with a hint under each `?` of a level, and murals where there is room.
import type { Vector } from '../../../core/math.ts';
import { language, type Phrase } from '../../../platform/language.ts';
import type { Layer } from '../../kit/layer.ts';
import type { Sprite } from '../../kit/sprite.ts';
import { type Level, terrainAt } from '../rules/level.ts';
import { TILE } from '../rules/tuning.ts';
import { drawMurals, MURAL } from './art/murals.ts';
import type { Theme } from './art/pigments.ts';
import { drawTablet, TABLET } from './art/tablet.ts';
import { FIELD } from './camera.ts';

/** Its place is that of its top left tile. */
interface Panel {
  readonly column: number;
  readonly row: number;
  readonly sprite: Sprite;
}

/** Columns left bare between two panels. */
const SPACING = 4;

/** Returns what draws them. */
export function createPanels(
  level: Level,
  theme: Theme,
  hints: readonly Phrase[],
  wall: Layer,
): (camera: Readonly<Vector>) => void {
  const isStone = (column: number, row: number, columns: number, rows: number): boolean =>
    Array.from({ length: columns * rows }, (_, tile) =>
      terrainAt(level, column + (tile % columns), row + Math.floor(tile / columns)),
    ).every((terrain) => terrain === 'stone');

  const tablets = level.pieces
    .filter(({ kind }) => kind === 'sign')
    .map((sign, index): Panel => {
      const row = sign.row + 2;
      const places = [3, 4, 2, 5, 1, 6, 0].map((left) => Math.max(0, sign.column - left));
      const column = places.find((place) => isStone(place, row, TABLET.columns, TABLET.rows)) ?? places[0];
      return { column, row, sprite: wall.add(drawTablet(hints[index])) };
    });

  const panels = [...tablets];
  const murals = drawMurals(theme).map((drawing) => wall.add(drawing));
  for (let column = 0; column + MURAL.columns < level.columns; column++) {
    for (let row = 1; row + MURAL.rows < level.rows; row++) {
      // Each keeps a tile of stone all round it, and hangs just under the top of its wall.
      const fits =
        isStone(column - 1, row - 1, MURAL.columns + 2, MURAL.rows + 2) &&
        (row === 1 || terrainAt(level, column + 1, row - 2) !== 'stone');
      const crowded = (other: Panel): boolean =>
        Math.abs(other.row - row) < 4 &&
        column < other.column + other.sprite.width / TILE + SPACING &&
        other.column < column + MURAL.columns + 1;
      if (fits && !panels.some(crowded))
        panels.push({ column, row, sprite: murals[panels.length % murals.length] });
    }
  }

  let paintedIn = language.value;
  return (camera) => {
    if (paintedIn !== language.value) for (const { sprite } of tablets) sprite.repaint();
    paintedIn = language.value;
    for (const { column, row, sprite } of panels) {
      const left = column * TILE;
      if (left + sprite.width > camera.x && left < camera.x + FIELD.width)
        sprite.fill(left, row * TILE, sprite.width, sprite.height);
    }
  };
}

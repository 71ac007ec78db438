// The floor of the duel. It is small enough that a Bounce's six legs usually fit in its time limit.
import type { Vector } from '../../../core/math.ts';
import { OPEN, type TileMap, WALL } from '../../../core/tile-collider.ts';

const TILE = 30;

/** `#` is wall, `I` a pillar, `+` a waypoint; the hero starts at `H` and the Minotaur at `M`. */
const PLAN = [
  '################################',
  '################################',
  '################################',
  '################################',
  '##............................##',
  '##............................##',
  '##...+..........+.........+...##',
  '##.......I............I.......##',
  '##............................##',
  '##............................##',
  '##.........H........M.........##',
  '##............................##',
  '##.....I................I.....##',
  '##...........+....+...........##',
  '##............................##',
  '##............................##',
  '################################',
  '################################',
];

function centresOf(mark: string): Vector[] {
  return PLAN.flatMap((line, row) =>
    line
      .split('')
      .flatMap((glyph, column) =>
        glyph === mark ? { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE } : [],
      ),
  );
}

export const ARENA: TileMap = {
  columns: PLAN[0].length,
  rows: PLAN.length,
  tileSize: TILE,
  tiles: Uint8Array.from(PLAN.join(''), (glyph) => ('#I'.includes(glyph) ? WALL : OPEN)),
};

export const PILLARS = centresOf('I');
export const WAYPOINTS = centresOf('+');
export const [HERO_START] = centresOf('H');
export const [BOSS_START] = centresOf('M');

const floor = centresOf('.');

/** The edges of the floor. */
export const FLOOR = {
  left: floor[0].x - TILE / 2,
  top: floor[0].y - TILE / 2,
  right: floor[floor.length - 1].x + TILE / 2,
  bottom: floor[floor.length - 1].y + TILE / 2,
};

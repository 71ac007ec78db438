// The guardians that the player's map shows: those seen lying still, whoever carries a key and, after a run, the fallen.
import { KINDS } from '../../../../maze-compiler/kinds.ts';
import type { Lock } from '../../../../maze-compiler/maze.ts';
import { type Mark, PIECES } from '../../../../maze-compiler/pieces.ts';
import { LOCK_COLOURS, LOCK_SIGNS } from '../../../../maze-compiler/things.ts';
import type { Guardian, GuardianState } from '../../rules/guardians/guardian.ts';
import { indexOf } from '../../rules/space/grid.ts';
import type { World } from '../../rules/world.ts';
import type { Explored } from './explored.ts';
import { ALERT_INK, INK } from './inks.ts';
import type { MapCanvas } from './map-canvas.ts';
import { drawSign, SHAPES } from './symbols.ts';
import { WORDS } from './words.ts';

export const STATE_MARKS: Readonly<Record<Exclude<GuardianState, 'awake'>, Mark>> = {
  asleep: { name: WORDS.asleep, colour: ALERT_INK.calm, glyph: 'M3 2h18v5L10 17h11v5H3v-5L14 7H3z' },
  dormant: { name: WORDS.dormant, colour: '#b0aaa0', glyph: KINDS.sentinel.glyph },
  stopped: { name: WORDS.stopped, colour: INK.success, glyph: KINDS.sentinel.glyph },
};

export const CARRIER_MARK: Mark = { ...PIECES.guardian, name: WORDS.carrier };

export const keyOn = ({ carries }: Guardian): Lock | undefined =>
  carries.find((item) => item.kind === 'key')?.lock;

/** Returns whether any that it drew can move. */
export function drawGuardians(map: MapCanvas, world: World, explored: Explored): boolean {
  let canMove = false;
  for (const guardian of world.crowd.near(map.centre.x, map.centre.y, map.across + map.down, [])) {
    const { x, y, state } = guardian;
    const lock = keyOn(guardian);
    if (lock) {
      map.stamp(CARRIER_MARK.glyph, x, y, LOCK_COLOURS[lock], 1.1);
      drawSign(map, guardian, LOCK_SIGNS[lock], LOCK_COLOURS[lock]);
      canMove = true;
    } else if (state !== 'awake' && explored.has(indexOf(world.terrain, guardian)))
      map.stamp(STATE_MARKS[state].glyph, x, y, STATE_MARKS[state].colour, 0.9);
  }
  return canMove;
}

export function drawFallen(map: MapCanvas, { guardians }: World): void {
  for (const { health, x, y } of guardians)
    if (health === 0) map.stamp(SHAPES.cross, x, y, INK.guardianRoute, 1.1, Math.PI / 4);
}

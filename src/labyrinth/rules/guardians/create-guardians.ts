// The guardians as play begins, and what each kind's row makes of the parameters.
import { type Kind, KINDS, type Tuning } from '../../../../maze-compiler/kinds.ts';
import { GUARDIAN_KINDS, type GuardianKind, type Maze } from '../../../../maze-compiler/maze.ts';
import type { Parameters } from '../../../../maze-compiler/parameters.ts';
import type { Terrain } from '../../../../maze-compiler/terrain.ts';
import { highest } from '../../../core/lists.ts';
import { DEGREE } from '../../../core/math.ts';
import type { Random } from '../../../core/random.ts';
import type { Traits } from '../agents/guardian-mind.ts';
import { centreOf } from '../space/grid.ts';
import { outlooks } from '../space/outlook.ts';
import { Guardian } from './guardian.ts';

/** Each has its dice split from `streams`. `facings` are standing orders, as in `WorldOptions`. */
export function createGuardians(
  maze: Maze,
  terrain: Terrain,
  parameters: Parameters,
  streams: Random,
  facings: readonly (number | undefined)[],
): Guardian[] {
  const traits = GUARDIAN_KINDS.map((kind) => traitsOf(kind, parameters));
  return maze.guardians.map((cell, id) => {
    const dice = streams.split();
    const place = centreOf(cell);
    const heading =
      facings[id] ??
      highest(outlooks(terrain, place), ({ depth }) => depth * dice.between(0.5, 1))[0].heading;
    const guardian = new Guardian(
      id,
      cell.kind,
      traits[GUARDIAN_KINDS.indexOf(cell.kind)],
      { ...place, heading },
      dice,
    );
    if (facings[id] !== undefined) guardian.ownPost = { ...place, heading, isOwn: true };
    guardian.state = cell.dormant ? 'dormant' : cell.asleep ? 'asleep' : 'awake';
    if (cell.key) guardian.carries.push({ kind: 'key', lock: cell.key });
    if (cell.loot) guardian.carries.push({ kind: 'loot', value: cell.loot });
    return guardian;
  });
}

function traitsOf(kind: GuardianKind, parameters: Parameters): Traits {
  const { bites = false, isFarSighted }: Kind = KINDS[kind];
  const tuned = (of: Tuning, otherwise: number): number =>
    parameters[`${kind}.${of}` as keyof Parameters] ?? otherwise;
  const speed = tuned('speed', 1);
  const range = tuned('range', parameters['guardian.range']);
  return {
    health: parameters['guardian.health'] * tuned('health', 1),
    walkSpeed: parameters['guardian.walkSpeed'] * speed,
    runSpeed: parameters['guardian.runSpeed'] * speed,
    turnSpeed: parameters['guardian.turnSpeed'] * DEGREE * speed,
    damage: parameters['guardian.damage'] * tuned('damage', 1),
    windUp: parameters['guardian.windUp'] * tuned('windUp', 1),
    range,
    sight: isFarSighted ? range : parameters['sight.range'],
    scent: tuned('scent', 0),
    shield: tuned('shield', 0) * DEGREE,
    bites,
    hasHands: !bites,
  };
}

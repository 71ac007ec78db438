// The guardians as play begins, and what sets the four kinds apart.
import { type Kind, KINDS, type Tuning } from '../../../../maze-compiler/kinds.ts';
import { GUARDIAN_KINDS, type GuardianKind, type Maze } from '../../../../maze-compiler/maze.ts';
import type { Parameters } from '../../../../maze-compiler/parameters.ts';
import type { Terrain } from '../../../../maze-compiler/terrain.ts';
import { DEGREE } from '../../../core/math.ts';
import type { Random } from '../../../core/random.ts';
import { centreOf } from '../space/grid.ts';
import { bestOutlook } from '../space/outlook.ts';
import { Guardian, type Traits } from './guardian.ts';

export function createGuardians(
  maze: Maze,
  terrain: Terrain,
  parameters: Parameters,
  random: Random,
): Guardian[] {
  const traits = GUARDIAN_KINDS.map((kind) => traitsOf(kind, parameters));
  return maze.guardians.map((cell, id) => {
    const { x, y } = centreOf(cell);
    const { heading } = bestOutlook(terrain, { x, y }, (depth) => depth * random.between(0.5, 1));
    return new Guardian(id, cell.kind, traits[GUARDIAN_KINDS.indexOf(cell.kind)], { x, y, heading });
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
  };
}

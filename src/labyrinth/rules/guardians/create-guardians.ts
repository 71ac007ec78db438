// The guardians as play begins, and what sets the four kinds apart.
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
  const speed = ratio(parameters, kind, 'speed');
  return {
    health: parameters['guardian.health'] * ratio(parameters, kind, 'health'),
    walkSpeed: parameters['guardian.walkSpeed'] * speed,
    runSpeed: parameters['guardian.runSpeed'] * speed,
    turnSpeed: parameters['guardian.turnSpeed'] * DEGREE * speed,
    damage: parameters['guardian.damage'] * ratio(parameters, kind, 'damage'),
    windUp: parameters['guardian.windUp'] * ratio(parameters, kind, 'windUp'),
    range: parameters[kind === 'sentinel' ? 'guardian.range' : (`${kind}.range` as const)],
    sight: parameters[kind === 'marksman' ? 'marksman.range' : 'sight.range'],
  };
}

/** How a kind compares with the sentinel. */
function ratio(
  parameters: Parameters,
  kind: GuardianKind,
  of: 'health' | 'speed' | 'damage' | 'windUp',
): number {
  return kind === 'sentinel' ? 1 : parameters[`${kind}.${of}`];
}

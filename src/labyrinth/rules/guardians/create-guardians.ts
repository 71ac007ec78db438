// The guardians as play begins, and what sets the four kinds apart.
import type { GuardianKind, Maze } from '../../../../maze-compiler/maze.ts';
import type { Parameters } from '../../../../maze-compiler/parameters.ts';
import type { Terrain } from '../../../../maze-compiler/terrain.ts';
import { DEGREE, type Vector } from '../../../core/math.ts';
import type { Random } from '../../../core/random.ts';
import { TICKS_PER_SECOND } from '../../../core/time.ts';
import { createBody, NEVER } from '../body.ts';
import { GUARDIAN_SHAPES } from '../dimensions.ts';
import { centreOf } from '../space/grid.ts';
import { bestOutlook } from '../space/outlook.ts';
import { Route } from '../space/route.ts';
import { type Guardian, type Traits, UNDER_WAY } from './guardian.ts';

export function createGuardians(
  maze: Maze,
  terrain: Terrain,
  parameters: Parameters,
  random: Random,
): Guardian[] {
  return maze.guardians.map((cell, id) => {
    const at = centreOf(cell);
    const { heading } = bestOutlook(terrain, at, (depth) => depth * random.between(0.5, 1));
    return createGuardian(id, cell.kind, at, heading, parameters);
  });
}

function createGuardian(
  id: number,
  kind: GuardianKind,
  at: Vector,
  heading: number,
  parameters: Parameters,
): Guardian {
  const stock = parameters['guardian.health'] * ratio(parameters, kind, 'health');
  return {
    ...createBody(at, heading, GUARDIAN_SHAPES[kind], stock),
    id,
    kind,
    traits: traitsOf(kind, parameters),
    headTurn: 0,
    diedAt: NEVER,
    alertness: 'calm',
    suspicion: 0,
    seesHunter: false,
    lead: { ...at },
    role: 'defend',
    potential: 0,
    behaviour: 'guard',
    goal: { ...at },
    windUp: 0,
    aim: { ...at, z: 0 },
    gait: {
      route: new Route(),
      pace: 0,
      reach: 0,
      arrivedAt: NEVER,
      stalled: 0,
      facing: heading,
      watching: false,
    },
    memory: {
      remote: false,
      // Staggered, so that no tick does everyone's thinking.
      thinkAt: 1 + (id % (TICKS_PER_SECOND / 2)),
      weighAt: 1 + ((id * 23) % TICKS_PER_SECOND),
      shoutAt: 0,
      turnAt: 2 * TICKS_PER_SECOND,
      startedAt: 0,
      leadAt: NEVER,
      leadReachedAt: UNDER_WAY,
      corneredUntil: NEVER,
      protection: 0,
    },
  };
}

function traitsOf(kind: GuardianKind, parameters: Parameters): Traits {
  const speed = ratio(parameters, kind, 'speed');
  return {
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

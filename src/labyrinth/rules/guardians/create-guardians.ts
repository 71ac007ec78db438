// The guardians as play begins, and what each kind's row makes of the parameters.
import { type Round, roundsOf } from '../../../../maze-compiler/beats.ts';
import { type Kind, KINDS, type Tuning } from '../../../../maze-compiler/kinds.ts';
import { DIRECTIONS, GUARDIAN_KINDS, type GuardianKind, type Maze } from '../../../../maze-compiler/maze.ts';
import type { Parameters } from '../../../../maze-compiler/parameters.ts';
import type { Terrain } from '../../../../maze-compiler/terrain.ts';
import { highest } from '../../../core/lists.ts';
import { DEGREE, headingTo, TURN } from '../../../core/math.ts';
import type { Random } from '../../../core/random.ts';
import type { Traits } from '../agents/guardian-mind.ts';
import { centreOf } from '../space/grid.ts';
import { outlooks } from '../space/outlook.ts';
import { Guardian } from './guardian.ts';

/** Each has its dice split from `streams`. */
export function createGuardians(
  maze: Maze,
  terrain: Terrain,
  parameters: Parameters,
  streams: Random,
): Guardian[] {
  const traits = GUARDIAN_KINDS.map((kind) => traitsOf(kind, parameters));
  const rounds = roundsOf(maze);
  return maze.guardians.map((cell, id) => {
    const dice = streams.split();
    const place = centreOf(cell);
    const round = rounds[id];
    const heading =
      orderedHeading(cell, round) ??
      highest(outlooks(terrain, place), ({ depth }) => depth * dice.between(0.5, 1))[0].heading;
    const post = { x: place.x, y: place.y, heading, isOwn: true };
    const guardian = new Guardian(id, cell.kind, traits[GUARDIAN_KINDS.indexOf(cell.kind)], post, dice);
    guardian.round = round;
    if (cell.asleep) guardian.bed = post;
    if (cell.facing || (cell.asleep && !round)) guardian.ownPost = post;
    guardian.state = cell.dormant ? 'dormant' : cell.asleep ? 'asleep' : 'awake';
    if (cell.key) guardian.carries.push({ kind: 'key', lock: cell.key });
    if (cell.loot) guardian.carries.push({ kind: 'loot', value: cell.loot });
    return guardian;
  });
}

function orderedHeading(drawn: Maze['guardians'][number], round: Round | undefined): number | undefined {
  if (drawn.facing) return (DIRECTIONS.indexOf(drawn.facing) * TURN) / 4;
  if (!round) return undefined;
  const { cells, start, isLoop } = round;
  return headingTo(drawn, cells.at(start + 1) ?? cells[isLoop ? 0 : start - 1] ?? drawn);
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

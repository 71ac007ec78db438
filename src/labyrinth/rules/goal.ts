// Winning and losing. Where the treasure must be carried out, taking it only rings the alarm.
import { type Cell, exitsOf } from '../../../maze-compiler/maze.ts';
import { length, nearestFirst } from '../../core/math.ts';
import { NEVER, since } from './body.ts';
import { makeNoise } from './guardians/alertness.ts';
import { wakeDormant } from './guardians/states.ts';
import { weighEvidence } from './guardians/vigilance.ts';
import { paceOf } from './hunter/hunter.ts';
import { neighboursOf } from './hunter/reach.ts';
import { dropAlarmGates, raiseAlarmGates } from './pieces/gates.ts';
import { setLight } from './pieces/torches.ts';
import { indexOf } from './space/grid.ts';
import type { World } from './world.ts';

/** Cells from the centre of the treasure, or of the way out, at which it is reached. */
const REACH = 0.9;
/** The treasure chimes as it is lifted, as loud as a shout, and every so many seconds at more than a sneak. */
const CHIME = 3;

export function checkGoal(world: World): void {
  const { hunter, maze } = world;
  if (hunter.health === 0) end(world, 'lost');
  else if (!hunter.hasTreasure) {
    if (hasReached(world, maze.treasure)) takeTreasure(world);
  } else if (isAtExit(world)) end(world, 'won');
  else if (paceOf(hunter) !== 'sneak' && since(world, hunter.chimedAt) >= CHIME) chime(world);
}

function hasReached({ hunter }: World, cell: Cell): boolean {
  return length(cell.x + 0.5 - hunter.x, cell.y + 0.5 - hunter.y) < REACH;
}

function isAtExit(world: World): boolean {
  if (world.maze.exits.length === 0) return hasReached(world, world.maze.hunter);
  return neighboursOf(world).exit.some((exit) => hasReached(world, exit));
}

function takeTreasure(world: World): void {
  world.hunter.hasTreasure = true;
  world.events.push({ type: 'treasure-taken' });
  if (world.maze.goal === 'take') {
    end(world, 'won');
    return;
  }
  setLight(world, world.lights.treasure, false);
  world.alarmUntil = Infinity;
  world.events.push({ type: 'alarm', cause: 'treasure' });
  weighEvidence(world, 'treasure', world.hunter);
  dropAlarmGates(world);
  wakeDormant(world, 'treasure', world.hunter);
  // With the plinth empty, the place to defend is the way out.
  const [exit] = nearestFirst(world.maze.treasure, [...exitsOf(world.maze)]);
  world.garrison.defence.moveTo(indexOf(world.terrain, exit));
  chime(world);
}

/** Puts the treasure back and ends the alarm. It leaves the guardians as they are. */
export function returnTreasure(world: World): void {
  world.hunter.hasTreasure = false;
  setLight(world, world.lights.treasure, true);
  world.alarmUntil = NEVER;
  raiseAlarmGates(world);
  world.garrison.defence.moveTo(indexOf(world.terrain, world.maze.treasure));
}

function chime(world: World): void {
  world.hunter.chimedAt = world.tick;
  makeNoise(world, world.hunter, world.parameters['noise.shout'], 'robbed');
}

function end(world: World, outcome: 'won' | 'lost'): void {
  world.outcome = outcome;
  world.hunter.speed = 0;
  world.hunter.task = undefined;
  world.events.push({ type: 'ended', outcome });
}

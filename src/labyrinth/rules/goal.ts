// Winning and losing. Where the treasure must be carried out, taking it only rings the alarm.
import type { Cell } from '../../../maze-compiler/maze.ts';
import { length } from '../../core/math.ts';
import { ticksIn } from '../../core/time.ts';
import { makeNoise } from './guardians/alertness.ts';
import { indexOf } from './space/grid.ts';
import type { World } from './world.ts';

/** Cells from the centre of the treasure, or of the way out, at which it is reached. */
const REACH = 0.9;
/** A treasure on the move gives itself away: it chimes this often, as loud as a shout. */
const CHIME_TICKS = ticksIn(3);

export function checkGoal(world: World): void {
  const { hunter, maze } = world;
  if (hunter.health === 0) end(world, 'lost');
  else if (!hunter.hasTreasure) {
    if (hasReached(world, maze.treasure)) takeTreasure(world);
  } else if (hasReached(world, maze.hunter)) end(world, 'won');
  else if (world.tick % CHIME_TICKS === 0) chime(world);
}

function hasReached({ hunter }: World, cell: Cell): boolean {
  return length(cell.x + 0.5 - hunter.x, cell.y + 0.5 - hunter.y) < REACH;
}

function takeTreasure(world: World): void {
  world.hunter.hasTreasure = true;
  world.events.push({ type: 'treasure-taken' });
  if (world.maze.goal === 'take') {
    end(world, 'won');
    return;
  }
  world.lights.treasure.lit = false;
  world.alarmUntil = Infinity;
  world.events.push(
    { type: 'light-out', source: world.lights.treasure },
    { type: 'alarm', cause: 'treasure' },
  );
  // With the plinth empty, the place to defend is the way out.
  world.garrison.defence.moveTo(indexOf(world.terrain, world.maze.hunter));
  chime(world);
}

function chime(world: World): void {
  makeNoise(world, world.hunter, world.parameters['noise.shout'], 'robbed');
}

function end(world: World, outcome: 'won' | 'lost'): void {
  world.outcome = outcome;
  world.hunter.speed = 0;
  world.cabinetInReach = undefined;
  world.events.push({ type: 'ended', outcome });
}

// One maze of a descent: the world that its gear and boons make, each tick of it, and the way back to where it stood.
import type { Maze } from '../../../../maze-compiler/maze.ts';
import { PARAMETERS, type Parameters } from '../../../../maze-compiler/parameters.ts';
import type { Command } from '../command.ts';
import { createWorld } from '../create-world.ts';
import { keepTrack } from '../guardians/evidence.ts';
import { updateCondition } from '../hunter/condition.ts';
import { step } from '../step.ts';
import type { World } from '../world.ts';
import { BOONS } from './boons.ts';
import { type Descent, type Gear, seedOfDepth } from './descent.ts';
import { readJournal } from './journal.ts';

/** Were wounds to heal completely, or finds as rich as in a maze that stands alone, what is carried down would not matter. */
const SCARCITY = {
  'hunter.recoveryLimit': 0.6,
  'medkit.health': 20,
  'bolts.count': 2,
  'scattergun.ammunition': 4,
  'scattergun.spoils': 1,
  'lance.ammunition': 2,
} satisfies Partial<Parameters>;

const STAGES = { playing: 'maze', won: 'stair', lost: 'over' } as const;

export function gearOf({ hunter: { health, ammunition, smokePots } }: World): Gear {
  // Bolts may be endless, which JSON cannot say.
  const crossbow = Math.min(ammunition.crossbow, PARAMETERS['crossbow.ammunition'].max);
  return { health, ...ammunition, crossbow, smoke: smokePots };
}

function mixGear(gear: Gear, other: Partial<Gear> = {}, choose: (a: number, b: number) => number): Gear {
  const mixed = Object.entries(gear).map(([name, count]) => [
    name,
    choose(count, other[name as keyof Gear] ?? count),
  ]);
  return Object.fromEntries(mixed);
}

/** The world at the maze's entrance. */
export function enterDepth(descent: Descent, maze: Maze): World {
  const boons = descent.boons.map((name) => BOONS[name]);
  const world = createWorld(maze, {
    seed: seedOfDepth(descent),
    difficulty: descent.difficulty,
    overrides: Object.assign({}, SCARCITY, descent.overrides, ...boons.map((boon) => boon.parameters)),
  });
  const { hunter, parameters } = world;
  const { health, smoke, ...shots } = boons.reduce(
    (gear, { supplies }) => mixGear(gear, supplies, Math.max),
    descent.gear ?? gearOf(world),
  );
  hunter.health = Math.min(health, hunter.stock);
  hunter.smokePots = smoke;
  Object.assign(hunter.ammunition, shots, parameters['crossbow.endless'] && { crossbow: Infinity });
  updateCondition(world);
  return world;
}

/** One tick: the rules, and then the boons, which also hear each other's events. The garrison notes what they do. */
export function stepDepth({ boons }: Descent, world: World, command: Command): void {
  step(world, command);
  if (world.outcome !== 'playing') return;
  const { events } = world;
  const firstAnswer = events.length;
  for (const event of events) for (const name of boons) BOONS[name].answer?.(world, event);
  for (const event of events.slice(firstAnswer)) keepTrack(world, event);
}

const markOf = ({ tick, hunter: { x, y, health } }: World): string => `${tick} ${x} ${y} ${health}`;

/** The descent as it stands in `world`, to which the `journal` leads. */
export function takeStock(descent: Descent, world: World, journal = ''): Descent {
  const { ticks, kills, pins, timesSeen, loot } = world.tally;
  const deeds = { ticks, kills, pins, timesSeen, loot };
  const standing = { gear: gearOf(world), deeds, journal, mark: markOf(world) };
  return { ...descent, stage: STAGES[world.outcome], standing };
}

/**
 * Plays the journal into a world that is at the entrance. Returns the same descent, unless the journal no longer leads
 * to where it stood, as when the game has changed. Then that world is spoilt, and the descent has no journal: a maze
 * under way starts again, with the wounds and without what was spent or found in it. A win or a death stands.
 */
export function retrace(descent: Descent, world: World, afterTick?: () => void): Descent {
  const { standing, stage } = descent;
  if (!standing || (stage !== 'maze' && !standing.journal)) return descent;
  const entered = gearOf(world);
  for (const command of readJournal(standing.journal)) {
    stepDepth(descent, world, command);
    afterTick?.();
  }
  if (markOf(world) === standing.mark) return descent;
  if (stage !== 'maze') return { ...descent, standing: { ...standing, journal: '' } };
  return { ...descent, gear: mixGear(entered, standing.gear, Math.min), standing: undefined };
}

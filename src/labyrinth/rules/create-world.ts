// Sets a compiled maze up for play.
import type { Maze } from '../../../maze-compiler/maze.ts';
import { type Difficulty, type Parameters, resolveParameters } from '../../../maze-compiler/parameters.ts';
import { BLOCKS, buildTerrain, TILE_NAMES } from '../../../maze-compiler/terrain.ts';
import { thingsOf } from '../../../maze-compiler/things.ts';
import { highest } from '../../core/lists.ts';
import { Random } from '../../core/random.ts';
import type { GuardianMind } from './agents/guardian-mind.ts';
import { NEVER } from './body.ts';
import { createGuardians } from './guardians/create-guardians.ts';
import { Garrison } from './guardians/garrison.ts';
import { giveMinds } from './guardians/give-minds.ts';
import { assignRoles } from './guardians/protection.ts';
import { updateCondition } from './hunter/condition.ts';
import { Hunter } from './hunter/hunter.ts';
import { Scent } from './hunter/scent.ts';
import { Lights } from './light/lights.ts';
import { Ceilings } from './space/ceilings.ts';
import { Crowd } from './space/crowd.ts';
import { centreOf, indexOf } from './space/grid.ts';
import { outlooks } from './space/outlook.ts';
import { Paths } from './space/paths.ts';
import { createWays, Ways } from './space/ways.ts';
import { Things } from './things.ts';
import type { World } from './world.ts';

export interface WorldOptions {
  readonly seed: number;
  /** Normal when left out. */
  readonly difficulty?: Difficulty;
  /** These win over the difficulty and the maze's header. */
  readonly overrides?: Partial<Parameters>;
  /** What every guardian thinks with. The built-in mind when left out. */
  readonly guardianMind?: GuardianMind;
}

export function createWorld(
  maze: Maze,
  { seed, difficulty = 'normal', overrides = {}, guardianMind }: WorldOptions,
): World {
  const parameters = resolveParameters(difficulty, maze.parameters, overrides);
  const streams = new Random(seed, 'guardians');
  const terrain = buildTerrain(maze);
  const things = new Things(maze);
  const ways = createWays(terrain, maze);
  const paths = new Paths(ways);
  const carriesSoundAlike =
    maze.spikes.length === 0 &&
    TILE_NAMES.every(
      (name, tile) =>
        thingsOf(maze, name).length === 0 ||
        (name !== 'plainDoor' && BLOCKS.sound[tile] === BLOCKS.walking[tile]),
    );
  const guardians = createGuardians(maze, terrain, parameters, streams);
  const garrison = new Garrison(ways, indexOf(terrain, maze.treasure), guardians);

  // The hunter starts facing down an open line, for choice one that leads toward the treasure.
  const start = centreOf(maze.hunter);
  const walk = garrison.defence.walkFrom(indexOf(terrain, start));
  const [{ heading }] = highest(
    outlooks(terrain, start),
    ({ depth, end }) => depth * (garrison.defence.walkFrom(end) < walk ? 2 : 1),
  );

  const world: World = {
    outcome: 'playing',
    events: [],
    said: [],
    tick: 0,
    maze,
    parameters,
    random: new Random(seed),
    terrain,
    ceilings: new Ceilings(maze),
    lights: new Lights(maze, terrain, things),
    paths,
    soundPaths: carriesSoundAlike
      ? paths
      : new Paths(new Ways(terrain, maze.teleporters, 'sound', parameters['door.muffle'])),
    hunter: new Hunter({ x: start.x, y: start.y, heading }, parameters),
    scent: new Scent(),
    guardians,
    crowd: new Crowd(terrain, guardians),
    garrison,
    things,
    pebbles: [],
    cracks: new Map(),
    clouds: [],
    firePots: [],
    tripped: new Set(),
    unhookedGongs: new Set(),
    refuge: undefined,
    cabinetInUse: undefined,
    cabinetsWon: new Set(),
    hint: undefined,
    note: undefined,
    lastHarm: undefined,
    alarmUntil: NEVER,
    alertCounts: {
      calm: guardians.filter(({ isStatue }) => !isStatue).length,
      suspicious: 0,
      searching: 0,
      fighting: 0,
    },
    tally: {
      ticks: 0,
      kills: 0,
      timesSeen: 0,
      secrets: 0,
      loot: 0,
      pins: 0,
      resumes: 0,
      shots: 0,
      hits: 0,
      guardianShots: 0,
      guardianHits: 0,
    },
  };
  assignRoles(world);
  giveMinds(world, streams, guardianMind);
  updateCondition(world);
  return world;
}

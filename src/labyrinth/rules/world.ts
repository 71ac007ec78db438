// The whole state of a game in the labyrinth. `createWorld` builds it and `step` advances it; the
// view only reads it.
//
// Lengths are in cells. x is the column and y the row, so cell (3, 2) spans 3..4 by 2..3, and z is the
// height above the floor. Heading 0 is along +x, and rises toward +y.
import type { Cabinet, Cell, Hint, Lock, Maze } from '../../../maze-compiler/maze.ts';
import type { Parameters } from '../../../maze-compiler/parameters.ts';
import type { Terrain } from '../../../maze-compiler/terrain.ts';
import type { Thing } from '../../../maze-compiler/things.ts';
import type { Random } from '../../core/random.ts';
import type { GameState, Outcome } from '../../core/rules.ts';
import type { EventOf, Harm, WorldEvent } from './events.ts';
import type { FirePot } from './guardians/fire.ts';
import type { Garrison } from './guardians/garrison.ts';
import type { Alertness } from './agents/guardian-mind.ts';
import type { Guardian } from './guardians/guardian.ts';
import type { Hunter } from './hunter/hunter.ts';
import type { Pebble } from './hunter/pebbles.ts';
import type { Scent } from './hunter/scent.ts';
import type { Cloud } from './hunter/smoke.ts';
import type { Refuge } from './pieces/shrines.ts';
import type { Lights } from './light/lights.ts';
import type { Ceilings } from './space/ceilings.ts';
import type { Crowd } from './space/crowd.ts';
import type { Paths } from './space/paths.ts';
import type { Things } from './things.ts';

export interface World extends GameState<WorldEvent> {
  outcome: Outcome;
  readonly events: WorldEvent[];
  /** What minds have noted and ordered, until the end of the tick makes events of it. The hunter's thinks between ticks. */
  readonly said: EventOf<'noted' | 'ordered'>[];
  /** Ticks played. It stands still in a cabinet, and runs on after the end. */
  tick: number;
  readonly maze: Maze;
  readonly parameters: Parameters;
  /** The chance in the hunter's shots. Each guardian has dice of its own, and each mind a stream. */
  readonly random: Random;
  /** The tiles as they are now: a fallen wall or an open door is floor. */
  readonly terrain: Terrain;
  readonly ceilings: Ceilings;
  readonly lights: Lights;
  readonly paths: Paths;
  /** The same object, unless the maze has a tile that sound and a body do not cross alike. */
  readonly soundPaths: Paths;
  readonly hunter: Hunter;
  readonly scent: Scent;
  readonly guardians: readonly Guardian[];
  readonly crowd: Crowd;
  readonly garrison: Garrison;
  readonly things: Things;
  readonly pebbles: Pebble[];
  readonly clouds: Cloud[];
  readonly firePots: FirePot[];
  /** The damage taken so far by each cracked wall that has been hit, by cell index. */
  readonly cracks: Map<number, number>;
  /** The colours whose lever or plate has been worked. */
  readonly tripped: Set<Lock>;
  readonly unhookedGongs: Set<Cell>;
  /** The latest shrine touched. */
  refuge: Refuge | undefined;
  /** While this is set, nothing moves until a command brings the result. */
  cabinetInUse: Cabinet | undefined;
  readonly cabinetsWon: Set<Cabinet>;
  /** The prompt to show, while the hunter is near its place and for a moment after. */
  hint: Hint | undefined;
  /** The note that the hunter is near enough to read. */
  note: Thing<'note'> | undefined;
  /** The hunter's latest wound, which a defeat names. */
  lastHarm: Harm | undefined;
  /** The alarm rings until this tick: for a while after a body is found, for good once robbed. */
  alarmUntil: number;
  /** How many living guardians are in each state of alertness. */
  readonly alertCounts: Record<Alertness, number>;
  readonly tally: Tally;
}

export interface Tally {
  /** The length of the run. It stops at the end. */
  ticks: number;
  kills: number;
  /** How often a guardian spotted the hunter while none was already fighting. */
  timesSeen: number;
  secrets: number;
  /** The worth of the loot taken. */
  loot: number;
  pins: number;
  /** How often the run went on from a shrine. */
  resumes: number;
  shots: number;
  /** Shots that harmed a guardian or a cracked wall, or put a torch out. */
  hits: number;
  guardianShots: number;
  guardianHits: number;
}

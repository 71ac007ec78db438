// Stages a scene that a test has drawn as maze text, and plays it a few seconds at a time.
//
//   C hunter   T treasure   X crate   H medkit   * cracked wall   1 1 teleporters   I torch
//   < > ^ v  a sentinel that faces that way      G D K W  a sentinel, hound, marksman or warden
//   R red door   Y red key   A a cabinet that opens red doors   S scattergun   L sun lance   $ secret
//
// A scene is dark but for the torches drawn in it and the treasure's glow.
import { roundsOf } from '../../../maze-compiler/beats.ts';
import { DIRECTIONS } from '../../../maze-compiler/maze.ts';
import type { Parameters } from '../../../maze-compiler/parameters.ts';
import { distance, headingTo, TURN, type Vector } from '../../../src/core/math.ts';
import { ticksIn } from '../../../src/core/time.ts';
import { type Command, idleCommand } from '../../../src/labyrinth/rules/command.ts';
import { createWorld, type WorldOptions } from '../../../src/labyrinth/rules/create-world.ts';
import type { WorldEvent } from '../../../src/labyrinth/rules/events.ts';
import type { Guardian } from '../../../src/labyrinth/rules/guardians/guardian.ts';
import { strikeGuardian } from '../../../src/labyrinth/rules/guardians/wounds.ts';
import { step } from '../../../src/labyrinth/rules/step.ts';
import type { World } from '../../../src/labyrinth/rules/world.ts';
import { compile } from './mazes.ts';

const HEADER = `lighting = drawn
I = torch
D = hound
K = marksman
W = warden
R = door red
Y = key red
A = cabinet boss opens red
S = scattergun
L = lance
$ = secret
> = sentinel facing east
v = sentinel facing south
< = sentinel facing west
^ = sentinel facing north
`;

/** Overrides that many scenes want. */
export const DAYLIGHT = { 'sight.darkRange': 40, 'sight.inTheDark': 1 };
export const BLIND = { 'sight.range': 0, 'sight.allRound': 0, 'marksman.range': 1 };
export const IMMORTAL = { 'hunter.health': 1e9 };

export function draw(drawing: string, header = '') {
  return compile(`${HEADER}${header}\n${drawing}`);
}

export class Scene {
  readonly world: World;
  /** Every event so far. */
  readonly log: WorldEvent[] = [];

  constructor(world: World) {
    this.world = world;
  }

  get hunter() {
    return this.world.hunter;
  }

  /** The first guardian, in reading order. */
  get guardian() {
    return this.world.guardians[0];
  }

  tick(command: Partial<Command> = {}) {
    step(this.world, { ...idleCommand(this.hunter.heading), pitch: this.hunter.pitch, ...command });
    this.log.push(...this.world.events);
  }

  play(seconds: number, command?: Partial<Command>, afterEachTick?: () => void) {
    for (let tick = 0; tick < ticksIn(seconds); tick++) {
      this.tick(command);
      afterEachTick?.();
    }
  }

  /** Plays until `done` holds, and returns the seconds that took. It throws after a minute. */
  until(done: () => unknown, command?: Partial<Command>) {
    for (let tick = 0; tick < ticksIn(60); tick++) {
      if (done()) return tick / ticksIn(1);
      this.tick(command);
    }
    throw new Error(`This never came about: ${done.toString()}`);
  }

  /** Walks the hunter in a straight line to the centre of a cell, and stops. */
  walkTo(x: number, y: number, pace: Command['pace'] = 'walk') {
    const place = { x: x + 0.5, y: y + 0.5 };
    this.until(
      () => {
        this.hunter.heading = headingTo(this.hunter, place);
        return distance(this.hunter, place) < 0.2 || this.world.outcome !== 'playing';
      },
      { forward: 1, pace },
    );
  }

  /** Fires once at a point in space, as soon as the weapon is ready. Returns the first trace. */
  shootAt(target: Vector, z = 0.6) {
    this.until(() => this.world.tick >= this.hunter.readyAt);
    const pitch = Math.atan2(z - this.hunter.shape.eye, distance(this.hunter, target));
    this.tick({ heading: headingTo(this.hunter, target), pitch, fire: true });
    return this.events('hunter-fired').at(-1)!.traces[0];
  }

  /** Puts the hunter in a cell, with no footsteps and no scent on the way. */
  spirit(x: number, y: number) {
    Object.assign(this.hunter, { x: x + 0.5, y: y + 0.5 });
  }

  kill(guardian: Guardian) {
    strikeGuardian(this.world, guardian, { at: guardian.aim, damage: guardian.health });
  }

  events<Type extends WorldEvent['type']>(type: Type) {
    return this.log.filter((event): event is Extract<WorldEvent, { type: Type }> => event.type === type);
  }

  /** A guardian's changes of mind so far, as its captions would tell them. */
  thoughts(guardian = this.guardian) {
    return this.events('mind-changed')
      .filter((event) => event.guardian === guardian)
      .map((event) => event.thought);
  }
}

let seedInForce = 1;

/** Makes the body of a test run once for each of many seeds, which the scenes that it stages then take. */
export function onEverySeed<Row extends unknown[]>(body: (...row: Row) => void, seeds = 20) {
  return (...row: Row) => {
    try {
      for (seedInForce = 1; seedInForce <= seeds; seedInForce++) body(...row);
    } catch (cause) {
      throw new Error(`This fails with seed ${seedInForce}: ${String(cause)}`, { cause });
    } finally {
      seedInForce = 1;
    }
  };
}

export function currentSeed() {
  return seedInForce;
}

/** A scene whose guardians are left to their own instincts. */
export function freeScene(
  drawing: string,
  overrides: Partial<Parameters> = {},
  options: Partial<WorldOptions> = {},
) {
  return new Scene(createWorld(draw(drawing), { seed: seedInForce, overrides, ...options }));
}

/** A scene whose guardians have standing orders to keep their posts. Those with no orders of their own face the hunter's side. */
export function scene(
  drawing: string,
  overrides: Partial<Parameters> = {},
  options: Partial<WorldOptions> = {},
) {
  const maze = draw(drawing);
  const rounds = roundsOf(maze);
  const guardians = maze.guardians.map((guardian, id) => {
    const facing = DIRECTIONS.at(Math.round(headingTo(guardian, maze.hunter) / (TURN / 4)));
    return rounds[id] ? guardian : { facing, ...guardian };
  });
  const allDefend = { 'protection.low': 10, 'protection.high': 10, ...overrides };
  return new Scene(
    createWorld({ ...maze, guardians }, { seed: seedInForce, overrides: allDefend, ...options }),
  );
}

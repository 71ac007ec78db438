// A best-first search through the game itself: each move holds some keys for a few ticks, in a private
// copy of the world. It looks for the next stretch of the way, ending on safe ground.
import { LAYER, NOBODY } from '../components.ts';
import { stepWorld } from '../step.ts';
import { groundUnder } from '../systems/forces.ts';
import { TILE } from '../tuning.ts';
import type { Command, World } from '../world.ts';
import { restore, type Snapshot, takeSnapshot } from './snapshot.ts';

export const STILL: Command = { left: false, right: false, jump: false, retry: false };
const MOVES: readonly Command[] = [{ right: true }, {}, { left: true }].flatMap((way) =>
  [false, true].map((jump) => ({ ...STILL, ...way, jump })),
);
const MOVE_TICKS = 8;
/** A stretch ends once it has gained this many tiles. */
const STRETCH = 9;
/** What each move and each jump cost, and what a coin is worth, in tiles. */
const MOVE_COST = 0.2;
const JUMP_COST = 0.9;
const COIN_WORTH = 2.5;
/** The search gives up after trying the moves from this many places. */
const MAX_PLACES = 20_000;

interface Node {
  readonly snapshot: Snapshot;
  readonly parent: Node | undefined;
  readonly move: Command;
  readonly spent: number;
  readonly promise: number;
}

export interface Trajectory {
  /** One for each tick. */
  readonly commands: Command[];
  /** The world after the last of them. */
  readonly end: Snapshot;
  readonly wins: boolean;
}

/** Pauses after each place that it tries, so that the work can be spread over many ticks. */
export function* search(
  world: World,
  start: Snapshot,
  guess: () => number,
): Generator<undefined, Trajectory | undefined> {
  restore(world, start);
  const enough = guess() - STRETCH;
  /** From the least promising to the most. */
  const open: Node[] = [{ snapshot: start, parent: undefined, move: STILL, spent: 0, promise: 0 }];
  const seen = new Set<number>();
  for (let places = 0, parent = open.pop(); parent && places < MAX_PLACES; places++, parent = open.pop()) {
    for (const move of MOVES) {
      restore(world, parent.snapshot);
      const jumped = move.jump && !world.hero.runner.jumpHeld;
      if (!survives(world, move, MOVE_TICKS)) continue;
      const wins = world.outcome === 'won';
      const key = keyOf(world);
      if (seen.has(key) && !wins) continue;
      seen.add(key);
      const left = guess();
      const coins = world.coins - parent.snapshot.coins;
      const spent = parent.spent + MOVE_COST + (jumped ? JUMP_COST : 0) - coins * COIN_WORTH;
      const node = { snapshot: takeSnapshot(world), parent, move, spent, promise: -(left + spent) };
      if (wins || (left <= enough && isSafe(world)))
        return { commands: commandsTo(node), end: node.snapshot, wins };
      open.splice(open.findLastIndex((other) => other.promise <= node.promise) + 1, 0, node);
    }
    yield;
  }
  return undefined;
}

function survives(world: World, move: Command, ticks: number): boolean {
  for (let tick = 0; tick < ticks && world.outcome === 'playing'; tick++) {
    stepWorld(world, move);
    if (world.hero.runner.fallen > 0) return false;
  }
  return true;
}

/** On firm ground, where he could stop. It spoils the world, which must be restored afterwards. */
function isSafe(world: World): boolean {
  const { body } = world.hero;
  const firm = (): boolean =>
    body.resting && body.support === NOBODY && groundUnder(world, world.hero) !== 'ice';
  return firm() && survives(world, STILL, 2 * MOVE_TICKS) && firm();
}

/** Places with the same key are taken for the same, which is what keeps the search small. */
function keyOf({ hero, bodies, tracked, ticks }: World): number {
  const { shape, body, runner } = hero;
  let key = Number(runner.jumpHeld);
  const mix = (value: number): void => {
    key = Math.imul(key ^ Math.round(value), 0x9e3779b1) ^ (key >>> 15);
  };
  mix(shape.x / 12);
  mix(shape.y / 18);
  mix(body.vx / 110);
  mix(body.vy / 300);
  mix(Math.ceil(runner.balloon / 100));
  const isNear = (x: number): boolean => Math.abs(x - shape.x) < 9 * TILE;
  for (const other of bodies)
    if (other.shape.layer === LAYER.crate && isNear(other.shape.x)) mix(other.shape.x / 10);
  // Near something that comes and goes, waiting is a move. In mid-air it is too late for that.
  const mover = body.resting && tracked.find(({ track }) => isNear(track.from.x) || isNear(track.to.x));
  if (mover) mix((ticks % mover.track.period) / MOVE_TICKS);
  return key;
}

function commandsTo(last: Node): Command[] {
  const commands: Command[] = [];
  for (let node = last; node.parent; node = node.parent)
    commands.push(...Array<Command>(MOVE_TICKS).fill(node.move));
  return commands.toReversed();
}

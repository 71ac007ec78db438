// Records a game in a maze that has one of everything, and notes what the game itself held along the way.
import { Random } from '../../../src/core/random.ts';
import { ticksIn } from '../../../src/core/time.ts';
import { Recording, ROOM } from '../../../src/labyrinth/replay/recording.ts';
import type { HunterMind } from '../../../src/labyrinth/rules/agents/hunter-mind.ts';
import { createBot } from '../../../src/labyrinth/rules/agents/hunter/create-bot.ts';
import { createWorld } from '../../../src/labyrinth/rules/create-world.ts';
import { step } from '../../../src/labyrinth/rules/step.ts';
import type { World } from '../../../src/labyrinth/rules/world.ts';
import { compile } from '../rules/mazes.ts';

const BUSY = compile(`goal = carry
hunter.health = 600
Z = warden asleep carries key red carries loot 20
Q = marksman dormant blue
N = hound
D = door red
O = door
Y = gate blue
L = lever blue
A = gate alarm
U = jar
@ = gong
% = loot 50
& = smoke
! = torch
V = shrine
E = exit

+-----------+---------+------+
|C & ! U  1 O  G   !  D  Q   |
| V   %     |     N   |      |
|   !  L    *    Z  @ A   T  |
+---O---Y---+    G    +--O---+
|  G   U  !     1  %  |    E |
+---------------------+------+`);

/** Goes here and there, and does a little of everything. */
const busybody: HunterMind = ({ maze, random, note }) => {
  const anywhere = () => ({ x: 1 + random() * (maze.width - 2), y: 1 + random() * (maze.height - 2) });
  let goTo = anywhere();
  return ({ goal, seen, self }) => {
    if (random() < 0.05) note('Off again', (goTo = random() < 0.3 ? goal : anywhere()));
    const throwAt = self.x < 4 && random() < 0.5 ? goTo : undefined;
    return {
      goTo,
      use: random() < 0.3,
      face: seen[0],
      fire: random() < 0.05,
      smoke: random() < 0.01,
      throwAt,
    };
  };
};

/** All that the view reads and that is stored exactly. */
export function factsOf(world: World) {
  const { hunter, guardians, terrain, lights, things, garrison } = world;
  const round = (value: number) => Math.round(value * 100);
  return {
    outcome: world.outcome,
    tally: { ...world.tally },
    tiles: terrain.tiles.join(''),
    lit: lights.within(0, 0, terrain.width, terrain.height).map(({ lit }) => lit),
    pickups: things
      .near(hunter, 100)
      .pickups.map(({ kind, x, y }) => `${kind} ${round(x)} ${round(y)}`)
      .sort(),
    tripped: [...world.tripped],
    gongs: world.unhookedGongs.size,
    wariness: [garrison.wariness.state, garrison.wariness.cause?.evidence],
    patches: [...world.clouds, ...world.firePots].map(({ x, y }) => [round(x), round(y)]),
    pebbles: world.pebbles.length,
    hunter: [hunter.weapon, { ...hunter.ammunition }, [...hunter.keys], hunter.hasTreasure, hunter.smokePots],
    waits: [world.note, hunter.readyAt, hunter.pebbleReadyAt],
    orders: [hunter.orders.goTo && Math.floor(2 * hunter.orders.goTo.x), hunter.orders.fire === true],
    target:
      hunter.task && 'id' in hunter.task.target
        ? hunter.task.target.id
        : hunter.task && round(hunter.task.target.x),
    heard: guardians.map(
      ({ health, lastNoise, gait }) => health > 0 && [lastNoise.tick, lastNoise.clue, !gait.watched],
    ),
    hands: [
      hunter.task?.deed,
      hunter.hiding?.witnesses.length,
      hunter.hiding?.jar,
      hunter.hurtAt,
      hunter.firedAt,
      world.lastHarm?.by,
    ],
    guardians: guardians.map(
      ({ health, state, alertness, behaviour, role, carries, gesture, hasLamp, diedAt }) =>
        health > 0 ? [state, alertness, behaviour, role, carries.length, gesture?.act, hasLamp] : diedAt,
    ),
  };
}

export const posesOf = ({ hunter, guardians }: World) =>
  [hunter, ...guardians].map(({ x, y, heading, health, stock }) => ({
    x,
    y,
    heading,
    health: health / stock,
  }));

export function record(seed: number, seconds: number, maze = BUSY, room: Partial<typeof ROOM> | object = {}) {
  const world = createWorld(maze, { seed });
  const bot = createBot(busybody, world, seed);
  const recording = new Recording(world, { seed }, { ...ROOM, ...room });
  const log = [];
  const events = [];
  for (let tick = 1; tick <= ticksIn(seconds) && world.outcome === 'playing'; tick++) {
    step(world, bot(world));
    recording.follow();
    events.push(world.events.map(({ type }) => type).filter((type) => type !== 'guardian-stepped'));
    if (tick % 18 === 0 && maze === BUSY) log.push({ tick, facts: factsOf(world), poses: posesOf(world) });
  }
  return { world, replay: recording.replay(), log, events, shuffle: new Random(seed) };
}

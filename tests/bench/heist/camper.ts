// The camper fires once, waits in a corner or a doorway, shoots what comes and gathers what falls nearby.
import type { Cell, Maze } from '../../../maze-compiler/maze.ts';
import { distance } from '../../../src/core/math.ts';
import { playOut } from '../../../src/core/rules.ts';
import { ticksIn } from '../../../src/core/time.ts';
import { createBot } from '../../../src/labyrinth/rules/agents/hunter/create-bot.ts';
import { createTargeting, engage } from '../../../src/labyrinth/rules/bots/parts/weapons.ts';
import { collect } from '../../../src/labyrinth/rules/bots/tactics/collect.ts';
import { mindOf, type Tactic } from '../../../src/labyrinth/rules/bots/parts/style.ts';
import { createWorld } from '../../../src/labyrinth/rules/create-world.ts';
import { centreOf, SIDES } from '../../../src/labyrinth/rules/space/grid.ts';
import { step } from '../../../src/labyrinth/rules/step.ts';
import { highest } from '../../../src/core/lists.ts';
import { range } from './games.ts';

const VIGIL = ticksIn(180);
/** How many places are tried, and with how many games each. The best few are then played afresh. */
const TRIAL = { places: 48, games: 4, finalists: 4 };

const fireOnce: Tactic =
  () =>
  ({ senses }) =>
    senses.time === 0 ? { fire: true } : undefined;

const wait: Tactic = (kit) => {
  const home = centreOf(kit.maze.hunter);
  const [outlook] = highest(kit.around(home, 8), (spot) => (kit.isClear(home, spot) ? spot.walk : 0));
  const findTarget = createTargeting(kit);
  const gather = collect(kit);
  return (now) => {
    const foe = findTarget(now);
    if (foe) return { ...engage(now.senses.self, foe), goTo: home };
    const pickups = now.senses.pickups.filter((item) => distance(home, item) < 5);
    return gather({ ...now, senses: { ...now.senses, pickups } }) ?? { goTo: home, face: outlook };
  };
};

const camper = mindOf({ tactics: [fireOnce, wait], reflexes: [] });

/** The share of games in which it is dead within three minutes. */
function deathRate(maze: Maze, hunter: Cell, seeds: number[]) {
  const deaths = seeds.filter((seed) => {
    const world = createWorld({ ...maze, hunter }, { seed });
    playOut(world, step, createBot(camper, world, seed), VIGIL);
    return world.outcome === 'lost';
  });
  return deaths.length / seeds.length;
}

/** The cells that can be walked to which lie in a corner, or beside the end of a wall. */
function lairsOf(maze: Maze): Cell[] {
  const { paths } = createWorld(maze, { seed: 1 });
  const isWall = (x: number, y: number) => maze.rows[y]?.[x] !== '.';
  const isLair = ({ x, y }: Cell) =>
    SIDES.some(
      (side) =>
        isWall(x + side.x, y + side.y) &&
        (isWall(x - side.y, y + side.x) || !isWall(x + side.x - side.y, y + side.y + side.x)),
    );
  return paths
    .to(maze.hunter)
    .within(maze.width * maze.height)
    .map(({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) }))
    .filter((cell) => isLair(cell) && maze.guardians.every((guardian) => distance(guardian, cell) > 3));
}

export function bestCamp(maze: Maze, games: number) {
  const lairs = lairsOf(maze);
  const tried = range(TRIAL.places, 0).map((rank) => lairs[Math.floor((rank * lairs.length) / TRIAL.places)]);
  const ranked = (places: Cell[], seeds: number[]) =>
    places.map((at) => ({ at, rate: deathRate(maze, at, seeds) })).sort((a, b) => a.rate - b.rate);
  const finalists = ranked(tried, range(TRIAL.games, -TRIAL.games)).slice(0, TRIAL.finalists);
  return ranked(
    finalists.map(({ at }) => at),
    range(games),
  )[0];
}

// For each tool and weapon, a drawn maze, a bot, and the same bot denied it.
import type { Maze, Weapon } from '../../../maze-compiler/maze.ts';
import type { Parameters } from '../../../maze-compiler/parameters.ts';
import { ASSAULT } from '../../../src/labyrinth/rules/bots/assault.ts';
import { CAREFUL } from '../../../src/labyrinth/rules/bots/careful.ts';
import { GHOST } from '../../../src/labyrinth/rules/bots/ghost.ts';
import { mindOf, type Style, type Tactic } from '../../../src/labyrinth/rules/bots/parts/style.ts';
import { darken } from '../../../src/labyrinth/rules/bots/tactics/darken.ts';
import { hide } from '../../../src/labyrinth/rules/bots/tactics/hide.ts';
import { distract } from '../../../src/labyrinth/rules/bots/tactics/pebble.ts';
import { pullPin } from '../../../src/labyrinth/rules/bots/tactics/pin.ts';
import { play, readMaze, winRate } from './games.ts';

/** What is taken away: a tactic, by parameters, or a weapon from the maze. The bot does its best with the rest. */
interface Denial {
  readonly style: Style;
  readonly tactic?: Tactic;
  readonly overrides?: Partial<Parameters>;
  readonly weapon?: Weapon;
}

/** By the name of the maze's file. */
export const TRIALS: Record<string, Denial> = {
  pebbles: { style: GHOST, tactic: distract },
  smoke: { style: GHOST, overrides: { 'smoke.pots': 0 } },
  pin: { style: GHOST, tactic: pullPin },
  torches: { style: GHOST, tactic: darken },
  lean: { style: GHOST, overrides: { 'lean.reach': 0 } },
  jar: { style: GHOST, tactic: hide },
  crossbow: { style: CAREFUL, overrides: { 'crossbow.ammunition': 0 } },
  scattergun: { style: ASSAULT, weapon: 'scattergun', overrides: { 'scattergun.spoils': 0 } },
  lance: { style: ASSAULT, weapon: 'lance', overrides: { 'lance.spoils': 0 } },
};

/** The two win rates, in percent. */
export function tryTool(name: string, games: number) {
  const { style, tactic, overrides, weapon } = TRIALS[name];
  const maze = readMaze(new URL(`mazes/${name}.txt`, import.meta.url));
  const poorer: Maze = { ...maze, weapons: maze.weapons.filter((each) => each.weapon !== weapon) };
  const denied = mindOf({ ...style, tactics: style.tactics.filter((each) => each !== tactic) });
  return {
    allowed: winRate(play(mindOf(style), [maze], games)),
    denied: winRate(play(denied, [poorer], games, { overrides })),
  };
}

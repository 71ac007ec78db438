// The package as a library: `import { compileMaze, simulate, createGame } from 'dedale'`. docs/library.md describes it.
export { type Compilation, compileMaze } from '../../maze-compiler/compile.ts';
export type { Diagnostic } from '../../maze-compiler/diagnostic.ts';
export type { Cell, GuardianKind, Maze, Weapon } from '../../maze-compiler/maze.ts';
export type { Difficulty, Parameters } from '../../maze-compiler/parameters.ts';
export { readMaze } from '../../maze-compiler/read.ts';
export type * from '../labyrinth/rules/agents/guardian-mind.ts';
export type * from '../labyrinth/rules/agents/hunter-mind.ts';
export type { Kit, Orders, Place, Self, Senses } from '../labyrinth/rules/agents/mind.ts';
export type { BotName } from '../labyrinth/rules/bots/names.ts';
export type { AgentFile } from './agent-file.ts';
export { campaign } from './campaign.ts';
export { createGame, type Game, type GameOptions } from './create-game.ts';
export type { Figures } from './figures.ts';
export type { GameResult } from './result.ts';
export type { MazeInput } from './setup.ts';
export { simulate, type SimulateOptions } from './simulate.ts';

// Checks what a caller of the library gives it. JavaScript callers have no types to do so.
import { type Compilation, compileMaze } from '../../maze-compiler/compile.ts';
import { explain } from '../../maze-compiler/explain.ts';
import type { Fault } from '../../maze-compiler/faults.ts';
import { formatDiagnostics } from '../../maze-compiler/format-diagnostics.ts';
import type { Maze } from '../../maze-compiler/maze.ts';
import {
  DIFFICULTIES,
  type Difficulty,
  findConflict,
  type Parameters,
  readParameter,
} from '../../maze-compiler/parameters.ts';
import { didYouMean } from '../../maze-compiler/words/suggestions.ts';
import { checkWhole } from '../core/check-whole.ts';
import { LARGEST_SEED } from '../core/random.ts';

/** A maze's text, what `compileMaze` makes of it, or the maze in that. */
export type MazeInput = string | Compilation | Maze;

export interface Setup {
  /** 1 when left out. */
  readonly seed?: number;
  /** `normal` when left out. */
  readonly difficulty?: Difficulty;
  /** Parameters, over the difficulty and the maze's header. */
  readonly overrides?: Partial<Parameters>;
}

const AUDIENCE = { language: 'en', reader: 'command' } as const;

function mazeIn(input: MazeInput | undefined): Maze {
  const given = typeof input === 'string' ? compileMaze(input) : input;
  if (given && 'rows' in given) return given;
  if (!given?.diagnostics) throw new TypeError('a maze must be its text, or what compileMaze made of that');
  if (given.maze) return given.maze;
  const text = typeof input === 'string' ? input : '';
  throw new Error(formatDiagnostics(given.diagnostics, { name: 'maze', text }, AUDIENCE).trimEnd());
}

function refuse(fault: Fault): never {
  const { message, help } = explain(fault, AUDIENCE);
  throw new RangeError(`overrides: ${message}; ${help}`);
}

/** `others` are the names of the options that the caller goes on to check. */
export function checkSetup(
  input: MazeInput,
  setup: Setup,
  others: readonly string[],
): Required<Setup> & { maze: Maze } {
  const names = ['seed', 'difficulty', 'overrides', ...others];
  for (const name of Object.keys(setup).filter((each) => !names.includes(each)))
    throw new TypeError(
      `there is no option '${name}'; ${didYouMean(name, names)?.en ?? `try ${names.join(', ')}`}`,
    );
  const { seed = 1, difficulty = 'normal' } = setup;
  if (!DIFFICULTIES.includes(difficulty))
    throw new RangeError(`difficulty must be one of ${DIFFICULTIES.join(', ')}, not '${difficulty}'`);
  const overrides: Record<string, number> = {};
  for (const [name, value] of Object.entries(setup.overrides ?? {})) {
    const reading = readParameter(name, value);
    if (!reading.ok) refuse(reading.fault);
    overrides[reading.name] = reading.value;
  }
  const maze = mazeIn(input);
  const conflict = findConflict(maze.parameters, overrides);
  if (conflict) refuse(conflict);
  return { maze, seed: checkWhole('seed', seed, 0, LARGEST_SEED), difficulty, overrides };
}

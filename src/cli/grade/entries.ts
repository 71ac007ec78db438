// Finds and reads the agents and the mazes to grade. What is left out is named, so that no work goes unseen.
import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { badOption, printDiagnostics, readInput } from '../../../maze-compiler/cli/input.ts';
import { attempt, CallError, printAside } from '../../../maze-compiler/cli/terminal.ts';
import type { Maze } from '../../../maze-compiler/maze.ts';
import { findConflict } from '../../../maze-compiler/parameters.ts';
import { readMaze } from '../../../maze-compiler/read.ts';
import type { AgentFile } from '../../lab/agent-file.ts';
import { isAgentName } from '../../lab/agent-name.ts';
import { chooseMazes } from '../../platform/pack/contents.ts';
import { MANIFEST } from '../../platform/pack/manifest.ts';
import { byName } from '../../platform/pack/names.ts';
import { isStray } from '../../platform/pack/stray.ts';
import { loadAgent, type PlayOptions } from '../play-options.ts';

interface Entry {
  readonly path: string;
  readonly name: string;
}

const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() === true;

/** A file itself, or those in a folder that `choose` picks by name. */
function listEntries(path: string, what: string, choose: (names: string[]) => string[]): Entry[] {
  const all = attempt(`cannot read ${path}`, () => statSync(path).isDirectory() && readdirSync(path));
  if (!all) return [{ path, name: basename(path) }];
  const names = all.filter((name) => !name.startsWith('.') && name !== MANIFEST).sort(byName);
  const chosen = new Set(choose(names.filter((name) => isFile(join(path, name)))));
  const others = names.filter((name) => !chosen.has(name));
  if (others.length > 0) printAside(`Left out of ${path}, as no ${what}: ${others.join(', ')}`);
  if (chosen.size === 0) throw new CallError(`there is no ${what} in ${path}`);
  return Array.from(chosen, (name) => ({ path: join(path, name), name }));
}

export async function loadAgents(folder: string): Promise<AgentFile[]> {
  const entries = listEntries(folder, '.js or .ts file', (names) => names.filter(isAgentName));
  const agents: AgentFile[] = [];
  for (const { path, name } of entries) agents.push(await loadAgent(path, name));
  return agents;
}

/** By their files' names. Nothing if any has errors, which are all printed. */
export async function loadMazes(
  folder: string,
  { legend, overrides }: PlayOptions,
): Promise<Map<string, Maze> | undefined> {
  const entries = listEntries(folder, 'maze', chooseMazes);
  const mazes = new Map<string, Maze>();
  let hasErrors = false;
  for (const { path, name } of entries) {
    const compilation = readMaze(await readInput(path), { legend });
    const { maze, diagnostics, text } = compilation;
    if (entries.length > 1 && isStray(compilation)) {
      printAside(`Left out of ${folder}, as no maze: ${name}`);
      continue;
    }
    printDiagnostics(diagnostics, path, text);
    const conflict = maze && findConflict(maze.parameters, overrides);
    if (conflict) throw badOption('set', conflict);
    if (maze) mazes.set(name, maze);
    else hasErrors = true;
  }
  if (hasErrors) return undefined;
  if (mazes.size === 0) throw new CallError(`there is no maze in ${folder}`);
  return mazes;
}

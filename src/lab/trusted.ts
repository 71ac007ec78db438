// Runs someone's mind in Node itself, where a debugger can follow it. It crosses the same bridge as in the sandbox,
// so it is told and can order the same, but nothing limits its steps, its memory or what it can reach.
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { compileFunction } from 'node:vm';
import type { Maze } from '../../maze-compiler/maze.ts';
import { type AgentFile, scriptOf, type Side } from './agent-file.ts';
import { type Ask, createGuest, type Guest } from './bridge/guest.ts';
import { bridged, lacking, type Minds } from './bridge/host.ts';

/** For a file, whose `name` is its path. It is run afresh for each body, as in the sandbox. */
export async function trusted<Which extends Side>(
  side: Which,
  file: AgentFile,
  maze: Maze,
  seed: number,
): Promise<Minds[Which]> {
  const filename = resolve(file.name);
  const script = (await scriptOf(file, 'imports')).replace(/^#!/, '//');
  const openRealm = (ask: Ask): Guest => {
    const { random, console, lodge } = createGuest(ask);
    const exports: Partial<Minds> = {};
    const globals = { exports, console, require: createRequire(filename), Math: Object.create(Math) as Math };
    globals.Math.random = random;
    compileFunction(script, Object.keys(globals), { filename })(...Object.values(globals));
    if (typeof exports[side] !== 'function') throw lacking(side, file.name);
    return lodge(exports[side]);
  };
  return bridged(side, openRealm, { file: file.name, maze, seed });
}

/** For a function, which messages call by `name`. */
export function checked<Which extends Side>(
  side: Which,
  mind: Minds[Which],
  maze: Maze,
  seed: number,
  name = `${mind.name || side}()`,
): Minds[Which] {
  return bridged(side, (ask) => createGuest(ask).lodge(mind), { file: name, maze, seed });
}

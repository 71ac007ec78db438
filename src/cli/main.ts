// The `dedale` command: serves the game, lets a bot play a maze, or makes one up.
import { existsSync } from 'node:fs';
import { distance } from 'fastest-levenshtein';
import { CallError, EXIT, print, runCommand } from '../../maze-compiler/cli/terminal.ts';
import { version } from '../../package.json';
import { BOT_NAMES } from '../labyrinth/rules/bots/index.ts';
import { exportPack } from './export.ts';
import { generate } from './generate.ts';
import { serve } from './serve.ts';
import { simulate } from './simulate.ts';

const HELP = `Usage:
  dedale [MAZE | PACK | REPLAY] [--legend LINE]... [--port N] [--no-open]
      Serves the game on 127.0.0.1 and opens it. MAZE is text or JSON; the page
      reloads it on each save, and takes its posters from beside it. A LINE such
      as '% = wall' gives a symbol its meaning. A REPLAY opens in the viewer.
      A PACK is a folder of mazes, or a zip of one.

  dedale export PACK OUT
      Writes to the folder OUT a static site that opens on that pack.

  dedale simulate MAZE [--runs N] [--seed N] [--bot NAME] [--legend LINE]...
                       [--difficulty easy|normal|hard] [--set name=value]... [--json]
                       [--record FOLDER]
      Lets a bot play MAZE with no renderer: by default, 100 runs of the careful
      bot at normal difficulty, from seed 1. FOLDER gets each game's replay.
      The bots are ${BOT_NAMES.join(', ')}.

  dedale generate [--size WxH] [--guardians N] [--seed N]
      Prints a new maze as text, W by H characters (60x36 by default).

  dedale --help | --version

Exit status: 0 done, 1 bad maze, 2 wrong call or unreadable file.
`;

const COMMANDS = ['export', 'generate', 'simulate'];

async function main(): Promise<number> {
  const args = process.argv.slice(2);
  const asks = (...flags: string[]): boolean => flags.some((flag) => args.includes(flag));
  if (asks('--help', '-h', '--version', '-v')) {
    print(asks('--help', '-h') ? HELP : `${version}\n`);
    return EXIT.done;
  }
  if (args[0] === 'export') return exportPack(args.slice(1));
  if (args[0] === 'generate') return generate(args.slice(1));
  if (args[0] === 'simulate') return simulate(args.slice(1));
  const meant = COMMANDS.find((command) => distance(command, args[0] ?? '') <= 2);
  if (meant && !existsSync(args[0]))
    throw new CallError(`there is no command '${args[0]}'; did you mean '${meant}'?`);
  return serve(args);
}

void runCommand('dedale', main);

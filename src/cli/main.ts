// The `dedale` command: serves the game, lets bots and agents play mazes, or makes one up.
import { existsSync } from 'node:fs';
import { distance } from 'fastest-levenshtein';
import { CallError, EXIT, print, runCommand } from '../../maze-compiler/cli/terminal.ts';
import { version } from '../../package.json';
import { BOT_NAMES } from '../labyrinth/rules/bots/names.ts';

const HELP = `Usage:
  dedale [MAZE | PACK | REPLAY] [--guardians FILE] [--hunter FILE]
         [--legend LINE]... [--port N] [--no-open]
      Serves the game on 127.0.0.1 and opens it. MAZE is text or JSON; the page
      reloads it on each save, and takes its posters from beside it. A LINE such
      as '% = wall' gives a symbol its meaning. A REPLAY opens in the viewer.
      A PACK is a folder of mazes, or a zip of one. With --guardians you play
      against that agent, and with --hunter you watch it; each save restarts.

  dedale export PACK OUT
      Writes to the folder OUT a static site that opens on that pack.

  dedale simulate MAZE [--bot NAME | --hunter FILE] [--guardians FILE] [--trust]
                       [--sweep name=a,b,c]... [--json | --csv | --svg]
                       [--record FOLDER] [--notes] [OPTIONS]
      Plays MAZE 100 times with no renderer. A FILE is an agent, in JavaScript or
      TypeScript; --trust runs it outside the sandbox, for a debugger. A sweep
      gives a row for each value. FOLDER gets each game's replay, and --notes
      prints what the agents log. The bots are ${BOT_NAMES.join(', ')}.

  dedale grade AGENTS MAZES [--round-robin] [--bot NAME] [--shard 2/8]
                            [--report FILE] [OPTIONS]
      Plays every agent in one folder 20 times on every maze in another, against
      the built-in other side or against each other, and prints CSV. FILE gets a
      page of rankings and replays.

      OPTIONS of both: [--runs N] [--seed N] [--jobs N] [--legend LINE]...
                       [--difficulty easy|normal|hard] [--set name=value]...

  dedale lab FOLDER
      Writes a starter kit: six lessons in game AI, with mazes, typed agents to
      complete, and the manual. It replaces no file.

  dedale generate [--size WxH] [--guardians N] [--depth N] [--seed N]
      Prints a new heist as text, W by H characters (60x36 by default), or
      that depth of the descent.

  dedale --help | --version

Exit status: 0 done, 1 bad maze, 2 wrong call or unreadable file, 130 interrupted.
`;

type Command = (args: string[]) => number | Promise<number>;

/** Each is loaded only when it is called. */
const COMMANDS: Readonly<Record<string, () => Promise<Command>>> = {
  export: async () => (await import('./export.ts')).exportPack,
  generate: async () => (await import('./generate.ts')).generate,
  grade: async () => (await import('./grade/grade.ts')).grade,
  lab: async () => (await import('./lab.ts')).lab,
  simulate: async () => (await import('./simulate.ts')).simulate,
};

async function main(): Promise<number> {
  const args = process.argv.slice(2);
  const asks = (...flags: string[]): boolean => flags.some((flag) => args.includes(flag));
  if (asks('--help', '-h', '--version', '-v')) {
    print(asks('--help', '-h') ? HELP : `${version}\n`);
    return EXIT.done;
  }
  if (Object.hasOwn(COMMANDS, args[0])) return (await COMMANDS[args[0]]())(args.slice(1));
  const meant = Object.keys(COMMANDS).find(
    (name) => distance(name, args[0] ?? '') <= Math.min(2, name.length / 3),
  );
  if (meant && !args[0].startsWith('-') && !existsSync(args[0]))
    throw new CallError(`there is no command '${args[0]}'; did you mean '${meant}'?`);
  return (await import('./serve.ts')).serve(args);
}

void runCommand('dedale', main);

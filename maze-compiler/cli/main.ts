// The `maze-compiler` command: a maze in, its JSON or its plan out.
import { version } from '../../package.json';
import { chunksOfJson } from '../json/write.ts';
import { readMaze } from '../read.ts';
import { chunksOfSvg } from '../svg.ts';
import { checkLegend, printDiagnostics, readInput } from './input.ts';
import { EXIT, print, printAll, printError, readArguments, runCommand } from './terminal.ts';

const HELP = `Usage: maze-compiler [OPTIONS] [FILE] > maze.json

Compiles a maze drawn in text, or checks one that is already JSON.
Grids of any wall character, box drawing and underscores are read too.
With no FILE, or with -, it reads standard input.

  +-------+---+     + - |  wall       C  hunter     T  treasure
  | C  X  | T |     *      cracked    G  guardian   X  crate
  |     G     |     1 … 1  teleport   H  medkit     M  floor mark
  +-----------+

Options:
  --legend LINE  give a symbol its meaning, as in --legend '% = wall'; may be repeated
  --populate     add the hunter, treasure and guardians that the maze lacks
  --svg          print a plan with the shortest route, instead of JSON
  --strict       fail on warnings too
  -h, --help     print this help
  -v, --version  print the version

Exit status: 0 compiled, 1 bad maze, 2 wrong call or unreadable file.
`;

const OPTIONS = {
  legend: { type: 'string', multiple: true },
  populate: { type: 'boolean' },
  svg: { type: 'boolean' },
  strict: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

async function main(): Promise<number> {
  const { values, positionals } = readArguments(process.argv.slice(2), OPTIONS, 1);
  if (values.help || values.version) {
    print(values.help ? HELP : `${version}\n`);
    return EXIT.done;
  }
  const options = { legend: checkLegend(values.legend), populate: values.populate };
  const path = positionals[0] === '-' ? undefined : positionals.at(0);
  if (path === undefined && process.stdin.isTTY)
    printError('Type or paste a maze, then Ctrl+D. See also --help.\n');

  const { maze, diagnostics, text } = readMaze(await readInput(path), options);
  printDiagnostics(diagnostics, path ?? '<stdin>', text);
  if (!maze) return EXIT.badMaze;
  if (values.strict && diagnostics.length > 0) {
    printError('\nmaze-compiler: --strict makes a warning an error\n');
    return EXIT.badMaze;
  }
  printAll(values.svg ? chunksOfSvg(maze) : chunksOfJson(maze));
  return EXIT.done;
}

void runCommand('maze-compiler', main);

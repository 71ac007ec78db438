// `dedale lab FOLDER`: writes the starter kit of the lessons, with the manual and the types that an editor needs.
import { constants, copyFileSync, lstatSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { asTyped, attempt, CallError, EXIT, print, readArguments } from '../../maze-compiler/cli/terminal.ts';
import { printable } from '../../maze-compiler/printable.ts';
import { filesBelow } from './files-below.ts';

/** The package's folders that make the kit. The kit's tsconfig.json names `.types`, and its lessons `docs`. */
const PARTS = [
  { from: 'assets/lab', to: '.', names: /^[^.]/ },
  { from: 'build/types', to: '.types', names: /\.d\.ts$/ },
  { from: 'docs', to: 'docs', names: /\.(md|json|jpg)$/ },
];

const FIRST_COMMAND = 'dedale simulate 1-find-the-way/maze.txt --hunter 1-find-the-way/hunter.ts --runs 10';

function copiesInto(folder: string): { source: string; target: string }[] {
  return PARTS.flatMap(({ from, to, names }) => {
    const root = join(import.meta.dirname, '..', from);
    return [...filesBelow(root)]
      .filter((path) => names.test(path))
      .map((path) => ({ source: join(root, path), target: join(folder, to, path) }));
  });
}

export function lab(args: string[]): number {
  const [folder] = readArguments(args, {}, 1).positionals;
  if (!folder) throw new CallError('lab needs a folder to write to, as in `dedale lab class`');
  const copies = copiesInto(folder);
  attempt(`cannot write to ${folder}`, () => {
    const taken = copies.find(({ target }) => lstatSync(target, { throwIfNoEntry: false }));
    if (taken)
      throw new CallError(`${taken.target} is there already, so nothing was written; choose a new folder`);
    for (const { source, target } of copies) {
      mkdirSync(dirname(target), { recursive: true });
      copyFileSync(source, target, constants.COPYFILE_EXCL);
    }
  });
  const name = printable(folder);
  print(`Wrote six lessons to ${name}. Read README.md there, and try the first:\n\n`);
  print(`  cd ${asTyped(name)}\n  ${FIRST_COMMAND}\n`);
  return EXIT.done;
}

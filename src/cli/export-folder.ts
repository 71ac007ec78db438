// The folder that `dedale export` writes. It lists its own files, so that the next export replaces those and no other.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import { attempt, CallError } from '../../maze-compiler/cli/terminal.ts';
import { SITE_MARK } from '../platform/pack/contents.ts';
import { filesBelow } from './files-below.ts';

const MARK = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ format: v.literal(1), files: v.array(v.string()) }),
);

/** Refuses a folder that holds any file which an export did not write. */
export function checkOut(out: string): void {
  if (!existsSync(out)) return;
  attempt(`cannot write to ${out}`, () => {
    const mark = v.safeParse(
      MARK,
      existsSync(join(out, SITE_MARK)) && readFileSync(join(out, SITE_MARK), 'utf8'),
    );
    const own = new Set(mark.success ? [SITE_MARK, ...mark.output.files] : []);
    // A repository with no export in it is some other project's.
    const isProject = !mark.success && existsSync(join(out, '.git'));
    for (const path of isProject ? ['.git'] : filesBelow(out))
      if (!own.has(path))
        throw new CallError(`${out} holds other files, such as ${path}; choose a new or an empty folder`);
  });
}

/** For a folder that `checkOut` has passed. The list comes first, so that an export which is cut short can be run again. */
export function writeOut(out: string, files: ReadonlyMap<string, string | Uint8Array>): void {
  const mark = JSON.stringify({ format: 1, files: [...files.keys()] }, null, 1);
  attempt(`cannot write to ${out}`, () => {
    const old = existsSync(out) ? [...filesBelow(out)] : [];
    for (const path of old) if (path !== SITE_MARK) rmSync(join(out, path));
    rmSync(join(out, SITE_MARK), { force: true });
    for (const [path, contents] of [[SITE_MARK, mark] as const, ...files]) {
      mkdirSync(dirname(join(out, path)), { recursive: true });
      writeFileSync(join(out, path), contents);
    }
  });
}

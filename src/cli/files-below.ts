// Lists the files of a folder and of all those within it.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** What a file manager leaves, and the repository from which a site is published. These stay as they are. */
const HARMLESS = /^(\.git|\.DS_Store|Thumbs\.db|desktop\.ini)$/i;

/** By their paths from the folder. It follows no link. */
export function* filesBelow(folder: string, below = ''): Generator<string> {
  for (const entry of readdirSync(join(folder, below), { withFileTypes: true })) {
    if (HARMLESS.test(entry.name)) continue;
    if (entry.isDirectory()) yield* filesBelow(folder, `${below}${entry.name}/`);
    else yield below + entry.name;
  }
}

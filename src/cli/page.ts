// The game's page, with what the command has to tell it.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CallError } from '../../maze-compiler/cli/terminal.ts';

/** The folder of the built game. */
export function findSite(): string {
  // This code runs from the bundle, in build/.
  const site = join(import.meta.dirname, '..', 'dist');
  if (existsSync(join(site, 'index.html'))) return site;
  throw new CallError('the game is not built; run `npm run build`');
}

export const escapeHtml = (text: string): string =>
  text.replace(/["&<>]/g, (symbol) => `&#${symbol.charCodeAt(0)};`);

export function withTags(page: string, tags: Readonly<Record<string, string>>): string {
  const metas = Object.entries(tags).map(
    ([name, text]) => `<meta name="dedale-${name}" content="${escapeHtml(text)}">`,
  );
  return page.replace('</head>', (end) => metas.join('') + end);
}

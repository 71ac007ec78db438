// A style sheet that loads with a game stays for good, so it must not restyle another part of the page.
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { expect, it } from 'vitest';

it('gives each class that opens a rule to one folder of the source', () => {
  const owners = new Map<string, Set<string>>();
  const sheets = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('.css'),
  );
  for (const path of sheets) {
    for (const [name] of readFileSync(join('src', path), 'utf8').matchAll(/^\.[\w-]+/gm))
      owners.set(name, (owners.get(name) ?? new Set<string>()).add(path.split(sep)[0]));
  }
  expect(owners.get('.panel')).toEqual(new Set(['shell']));
  expect([...owners].filter(([, folders]) => folders.size > 1)).toEqual([]);
});

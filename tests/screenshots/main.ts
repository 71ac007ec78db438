// `npm run screenshots -- [--only PATTERN] [MAZE]...`: photographs the production build into
// screenshots/. Each maze file named is shown as its player first sees it, in place of the usual shots
// unless `--only` asks for some of those too.
import { readFileSync } from 'node:fs';
import { parse } from 'node:path';
import { parseArgs } from 'node:util';
import { decodeText } from '../../maze-compiler/read.ts';
import { photograph } from './photograph.ts';
import { SHOTS } from './shots.ts';

const { values, positionals } = parseArgs({ options: { only: { type: 'string' } }, allowPositionals: true });
const files = positionals.map((path) => ({ name: parse(path).name, maze: decodeText(readFileSync(path)) }));
const usual = SHOTS.filter(({ name }) => (values.only ? name.match(values.only) : files.length === 0));

if (usual.length + files.length === 0) {
  console.error(`No shot matches "${values.only}". They are: ${SHOTS.map(({ name }) => name).join(', ')}.`);
  process.exit(2);
}
await photograph([...usual, ...files], {
  folder: 'screenshots',
  viewport: { width: 1280, height: 720 },
  extension: 'png',
});

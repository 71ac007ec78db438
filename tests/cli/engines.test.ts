// The package promises no Node that its build cannot run on.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const nodeOf = (folder: string) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')).engines.node;

test('`engines` is Vite’s', () => {
  expect(nodeOf('.')).toBe(nodeOf('node_modules/vite').replaceAll(/\.0\b/g, ''));
});

// A served maze finds its images, however the disk spells their names.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { ServedMaze } from '../../src/cli/served-maze.ts';

it('finds a screenshot whose name has a narrow space, in a folder with a decomposed accent', async () => {
  const root = mkdtempSync(join(tmpdir(), 'dedale-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, 'muse\u0301e'));
  writeFileSync(join(root, 'muse\u0301e', '9.15\u202FAM.png'), '');
  writeFileSync(join(root, 'maze.txt'), 'a musée/9.15\u202FAM.png\nb absent/b.png\n+-ab-+\n|C  T|\n+----+');
  expect(await new ServedMaze(join(root, 'maze.txt')).listImages()).toEqual(['musée/9.15 AM.png']);
});

// `npm run pictures`: takes the README's three pictures, of one maze as it is played, drawn and studied.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { photograph, type Shot } from './photograph.ts';

const MAZE = `name = The Bull's Hall
goal = carry
lighting = drawn
s = sentinel facing east carries key red
W = warden facing west
D = door red
U = jar
! = torch
~ = carpet
. = beat
a = fresco

+-----------+-----------+
| U     !   |    !    H |
|  ....G.............   |
|           |       XX  |
+-  ------a-+----a-+-D--+
|      U  !      !      |
|     +   W+         +--+
|                    !  |
|  C~~~~~~~T            a
|    s               !  |
|     +  G +         +--+
|     !          !      |
+-  ------a------a---  -+
|  .........G.........  |
|  . !  XX     X   ! .  |
|  ...................  |
+-----------------------+
`;

const folder = mkdtempSync(join(tmpdir(), 'dedale-'));
const mazePath = join(folder, 'hall.txt');
const replays = join(folder, 'replays');
writeFileSync(mazePath, MAZE);
const game = ['simulate', mazePath, '--hunter', 'runner.js', '--runs', '1', '--record', replays];
execFileSync(process.execPath, [join(process.cwd(), 'build/dedale.js'), ...game], {
  cwd: 'assets/lab/agents',
});

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

const SHOTS: Shot[] = [
  {
    name: 'play',
    maze: MAZE,
    async act(player) {
      await player.wait(0.4);
      await player.hold('KeyW', 0.26);
      await player.turn(19, -3);
    },
  },
  {
    name: 'draw',
    async open(page) {
      await press(page, 'Workshop');
      await page.locator('.workshop input[type=file]').setInputFiles(mazePath);
      await page.getByText('25 × 17').waitFor();
      await press(page, 'Cones');
      // Time for the worker to measure them.
      await page.waitForTimeout(5000);
    },
  },
  {
    name: 'study',
    async open(page) {
      await page.locator('#maze-files').setInputFiles(join(replays, readdirSync(replays)[0]));
      await page.getByRole('slider').waitFor();
    },
    async act(player) {
      // Paused at the second mark, where a sentinel spots the hunter: its mind, beside the plan.
      for (const key of ['Space', 'Home', 'KeyE', 'KeyE', 'KeyF', 'KeyM']) await player.hold(key, 0.1);
      await player.wait(0.4);
    },
  },
];

await photograph(SHOTS, { folder: 'docs/pictures', viewport: { width: 960, height: 680 }, extension: 'jpg' });
rmSync(folder, { recursive: true });

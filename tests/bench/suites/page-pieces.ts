// Ten times as many of any piece, in a maze ten times as large, through the page.
import type { Browser } from '@playwright/test';
import { serveMaze } from '../../browser/support/dedale.ts';
import { type Figure, ms, threeDigits } from '../figure.ts';
import { heapMegabytes, sampleFrames, visit, withBrowser } from '../page-probe.ts';
import { STREWN, strewnMaze } from '../strewn.ts';

const FEW = 300;
const megabytes = (value: number) => `${threeDigits.format(value)} MB`;
const MEASURES = { 'time to playable': ms, 'true frame cost': ms, heap: megabytes };

async function play(browser: Browser, text: string) {
  const server = await serveMaze(`hunter.health = 1000000\n${text}`);
  const url = `${server.url}?play=labyrinth&demo&quality=low&scale=1&seed=1`;
  const values = await visit(browser, url, async ({ page, playableMs }) => [
    playableMs,
    (await sampleFrames(page, 1, true)).cost,
    await heapMegabytes(page),
  ]);
  server.close();
  return values;
}

export function measure(): Promise<Figure[]> {
  return withBrowser(async (browser) => {
    const pieces: { name: string; few: number[]; many: number[] }[] = [];
    for (const [name, sample] of STREWN) {
      const few = await play(browser, strewnMaze(sample, FEW));
      pieces.push({ name, few, many: await play(browser, strewnMaze(sample, 10 * FEW)) });
    }
    return Object.entries(MEASURES).map(([what, write], at) =>
      pieces
        .map(({ name, few, many }) => ({
          what: `The page, ${(10 * FEW).toLocaleString('en')} of one piece: ${what}, worst of ${STREWN.size} (${name})`,
          ours: write(many[at]),
          baseline: `a tenth as many: ${write(few[at])}`,
          result: many[at] / few[at],
          unit: '×',
          target: { atMost: 12 },
        }))
        .reduce((worst, figure) => (figure.result > worst.result ? figure : worst)),
    );
  });
}

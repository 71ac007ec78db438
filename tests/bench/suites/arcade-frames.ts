// Each arcade game in the browser: its frame rate, its draw calls, and the download that it adds.
import { ARCADE_GAMES } from '../../../maze-compiler/maze.ts';
import { serveSite } from '../../browser/support/site.ts';
import { capped, type Figure } from '../figure.ts';
import { frameRate, kilobytesOf, sampleFrames, visit, withBrowser } from '../page-probe.ts';

export async function measure(): Promise<Figure[]> {
  const site = await serveSite();
  const figures: Figure[] = [];
  await withBrowser(async (browser) => {
    const labyrinth = await visit(browser, `${site.url}?play=labyrinth`, ({ urls }) => urls);
    for (const game of ARCADE_GAMES) {
      await visit(browser, `${site.url}?play=${game}&demo&scale=1&seed=1`, async ({ page, urls }) => {
        const frames = await sampleFrames(page, 10);
        const added = await kilobytesOf(urls.filter((url) => !labyrinth.includes(url)));
        figures.push(
          frameRate(game, frames),
          capped(`${game}: draw calls`, frames.draws, '', 10),
          capped(`${game}: download added`, added, ' kB', 60),
        );
      });
    }
  });
  site.close();
  return figures;
}

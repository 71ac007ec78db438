// What the labyrinth downloads and how soon it can be played, against a page with no game in it.
import { serveSite } from '../../browser/support/site.ts';
import { capped, type Figure, within } from '../figure.ts';
import { kilobytesOf, timesToPlayable, visit, withBrowser } from '../page-probe.ts';
import { HEISTS, serveReference } from '../reference-site.ts';

export async function measure(): Promise<Figure[]> {
  const [site, floor] = await Promise.all([serveSite(), serveReference('floor')]);
  const game = `${site.url}?play=labyrinth`;
  const figures = await withBrowser(async (browser) => {
    const download = (url: string) => visit(browser, url, ({ urls }) => kilobytesOf(urls));
    const [ours, least] = await timesToPlayable(browser, game, floor.url);
    const heists = [];
    for (const { id } of HEISTS) heists.push({ id, size: await download(`${game}&mode=${id}`) });
    const largest = heists.reduce((most, heist) => (heist.size > most.size ? heist : most));
    return [
      {
        ...capped('Download before play, gzipped', await download(game), ' kB', 680),
        baseline: `floor: ${Math.round(await download(floor.url))} kB`,
      },
      capped('The same for the first heist, with its pieces', heists[0].size, ' kB', 680),
      capped(`The same for the largest heist (${largest.id})`, largest.size, ' kB', 680),
      within('Time to playable, against the floor', ours, least, 1.25),
    ];
  });
  site.close();
  floor.close();
  return figures;
}

// Stepping into each cabinet and back out, against opening the same game from its address.
import { ARCADE_GAMES } from '../../../maze-compiler/maze.ts';
import { serveMaze } from '../../browser/support/dedale.ts';
import { capped, type Figure, within } from '../figure.ts';
import { visit, withBrowser } from '../page-probe.ts';

export function measure(): Promise<Figure[]> {
  return withBrowser(async (browser) => {
    const figures: Figure[] = [];
    let slowestReturn = 0;
    for (const game of ARCADE_GAMES) {
      const server = await serveMaze(`A = cabinet ${game} gives medkit\n+------+\n|C    A|\n+-+T+--+\n  +-+`);
      const direct = await visit(
        browser,
        `${server.url}?play=${game}&scale=1`,
        ({ playableMs }) => playableMs,
      );
      await visit(browser, `${server.url}?scale=1`, async ({ page }) => {
        const timeKey = async (key: string, screen: string) => {
          await page.evaluate(
            'addEventListener("keydown", (event) => (window.pressedAt = event.timeStamp), true)',
          );
          await page.keyboard.press(key);
          const elapsed = `document.documentElement.dataset.screen === '${screen}' && performance.now() - pressedAt`;
          return Number(await (await page.waitForFunction(elapsed)).jsonValue());
        };
        await page.keyboard.down('KeyW');
        await page.getByText('Play this cabinet').waitFor();
        await page.keyboard.up('KeyW');
        figures.push(
          within(
            `${game}: entering its cabinet, against opening it`,
            await timeKey('KeyE', 'ready'),
            direct,
            1,
          ),
        );
        slowestReturn = Math.max(slowestReturn, await timeKey('Escape', 'playing'));
      });
      server.close();
    }
    return [...figures, capped('Leaving a cabinet, slowest of the four', slowestReturn, ' ms', 200)];
  });
}

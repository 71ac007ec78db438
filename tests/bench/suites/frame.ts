// The labyrinth's frame against the baseline scene, and what the default settings make of it.
import { serveSite } from '../../browser/support/site.ts';
import { capped, fasterThan, type Figure, ms } from '../figure.ts';
import { allocationRate, frameRate, sampleFrames, visit, withBrowser } from '../page-probe.ts';
import { SEED, serveReference } from '../reference-site.ts';

const SECONDS = 20;
/** A mean interval under this, in milliseconds, is held back by the display. */
const DISPLAY_BOUND = 17.5;

export async function measure(): Promise<Figure[]> {
  const [site, reference] = await Promise.all([serveSite(), serveReference('baseline')]);
  const demo = `${site.url}?play=labyrinth&demo&seed=${SEED}`;
  const fixed = `${demo}&quality=low&scale=1`;
  const figures = await withBrowser(async (browser) => {
    const sample = (url: string, readBack = false) =>
      visit(browser, url, ({ page }) => sampleFrames(page, SECONDS, readBack));
    const [ours, baseline] = [await sample(fixed), await sample(reference.url)];
    const frame =
      ours.interval > DISPLAY_BOUND
        ? fasterThan('Frame', ours.interval, baseline.interval, 4)
        : fasterThan(
            'Frame, by true cost',
            (await sample(fixed, true)).cost,
            (await sample(reference.url, true)).cost,
            4,
          );

    const adapted = await visit(browser, demo, async ({ page }) => {
      await page.waitForTimeout(5000);
      const frames = await sampleFrames(page, SECONDS);
      return {
        frames,
        lines: await page.getAttribute('canvas', 'height'),
        allocated: await allocationRate(page, 5),
      };
    });
    return [
      frame,
      fasterThan('Slowest frame in a hundred', ours.slowInterval, baseline.slowInterval, 4),
      fasterThan('Script per frame', ours.script, baseline.script, 8),
      { ...capped('Most draw calls in a frame', ours.draws, '', 20), baseline: String(baseline.draws) },
      capped('Shaders compiled in play', ours.shaders, '', 0),
      capped('Long tasks in play', ours.longTasks, '', 0),
      {
        ...frameRate('Default settings', adapted.frames),
        ours: `${ms(adapted.frames.interval)} at ${adapted.lines} lines`,
      },
      capped('Default settings: changes of scale in 20 s', adapted.frames.resizes, '', 2),
      capped('Allocated per frame', adapted.allocated / 60, ' kB', 20),
    ];
  });
  site.close();
  reference.close();
  return figures;
}

// The labyrinth's frame against the baseline scene, in the first maze and in the campaign's busiest, and what
// the default settings make of it.
import type { Browser } from '@playwright/test';
import { serveSite } from '../../browser/support/site.ts';
import { capped, fasterThan, type Figure, ms } from '../figure.ts';
import { allocationRate, frameRate, sampleFrames, visit, withBrowser } from '../page-probe.ts';
import { FIRST_MAZE, HEISTS, SEED, serveReference } from '../reference-site.ts';

const SECONDS = 20;
const FIXED = '&quality=low&scale=1';

const sample = (browser: Browser, url: string, readBack: boolean) =>
  visit(browser, url, ({ page }) => sampleFrames(page, SECONDS, readBack));

async function busiestHeist(browser: Browser, demo: string) {
  const heists = [];
  for (const { id, text } of HEISTS) {
    const url = `${demo}&mode=${id}`;
    const { cost } = await sample(browser, url + FIXED, true);
    heists.push({ name: `the busiest heist (${id})`, url, text, cost });
  }
  return heists.reduce((most, heist) => (heist.cost > most.cost ? heist : most));
}

async function compare(browser: Browser, { name, url, text }: { name: string; url: string; text: string }) {
  const reference = await serveReference('baseline', text);
  const ours = await sample(browser, url + FIXED, true);
  const baseline = await sample(browser, reference.url, true);
  const leanest = await sample(browser, `${reference.url}?anisotropy=1`, true);
  reference.close();
  const free = await sample(browser, url + FIXED, false);
  return [
    fasterThan(`True cost of a frame, ${name}`, ours.cost, baseline.cost, 3.5),
    {
      ...fasterThan('… against the baseline without anisotropic filtering', ours.cost, leanest.cost, 0),
      target: {},
    },
    { ...frameRate('… at full resolution', free), target: {} },
    { ...capped('… most draw calls', free.draws, '', 20), baseline: String(baseline.draws) },
    capped('… shaders compiled in play', free.shaders, '', 0),
    capped('… long tasks in play', free.longTasks, '', 0),
  ];
}

function byDefault(browser: Browser, demo: string) {
  return visit(browser, demo, async ({ page }) => {
    await page.waitForTimeout(5000);
    const frames = await sampleFrames(page, SECONDS);
    const lines = await page.getAttribute('canvas', 'height');
    return [
      { ...frameRate('Default settings', frames), ours: `${ms(frames.interval)} at ${lines} lines` },
      capped('Default settings: changes of scale in 20 s', frames.resizes, '', 2),
      capped('Allocated per frame', (await allocationRate(page, 5)) / 60, ' kB', 20),
    ];
  });
}

export async function measure(): Promise<Figure[]> {
  const site = await serveSite();
  const demo = `${site.url}?play=labyrinth&demo&seed=${SEED}`;
  const figures = await withBrowser(async (browser) => [
    ...(await compare(browser, { name: '`first.txt`', url: demo, text: FIRST_MAZE })),
    ...(await compare(browser, await busiestHeist(browser, demo))),
    ...(await byDefault(browser, demo)),
  ]);
  site.close();
  return figures;
}

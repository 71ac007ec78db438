// Measures any WebGL page from outside: ours and the baselines are timed by the same code.
import { gzipSync } from 'node:zlib';
import { type Browser, type BrowserContextOptions, chromium, type Page } from '@playwright/test';
import { launchOptions, WINDOW } from '../browser/support/chromium.ts';
import { type Figure, median, ms } from './figure.ts';

/** Runs in the page before its own scripts. It is text, so that no transpiler adds helpers to it. */
const PROBE = `{
  const probe = (window.probe = { frames: [], readBack: false, draws: 0, shaders: 0, longTasks: 0, playableAt: 0 });
  const proto = WebGL2RenderingContext.prototype;
  let gl;
  const count = (method, counter) => {
    const original = proto[method];
    proto[method] = function (a, b, c, d, e, f) {
      gl = this;
      probe[counter]++;
      return original.call(this, a, b, c, d, e, f);
    };
  };
  for (const draw of ['Arrays', 'Elements', 'ArraysInstanced', 'ElementsInstanced', 'RangeElements']) count('draw' + draw, 'draws');
  count('compileShader', 'shaders');
  new PerformanceObserver((list) => (probe.longTasks += list.getEntries().length)).observe({ type: 'longtask' });

  const pixel = new Uint8Array(4);
  const finishDrawing = () => gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request((at) => {
    const start = performance.now();
    probe.draws = 0;
    callback(at);
    const script = performance.now() - start;
    if (probe.draws === 0) return;
    if (probe.readBack) finishDrawing();
    probe.frames.push({ at, script, cost: performance.now() - start, draws: probe.draws, lines: gl.canvas.height });
  });

  new MutationObserver(() => {
    const screen = document.documentElement.dataset.screen;
    if (screen === 'loading') probe.playableAt = 0;
    else if (!probe.playableAt) {
      finishDrawing();
      probe.playableAt = performance.now();
    }
  }).observe(document, { subtree: true, attributeFilter: ['data-screen'] });
}`;

export async function withBrowser<Result>(use: (browser: Browser) => Promise<Result>) {
  const browser = await chromium.launch(launchOptions());
  try {
    return await use(browser);
  } finally {
    await browser.close();
  }
}

export interface Visit {
  readonly page: Page;
  /** From navigation until the first frame has really been drawn. */
  readonly playableMs: number;
  /** The files fetched until then. */
  readonly urls: readonly string[];
}

/** Opens a page with an empty cache, hands it over once it is playable, and closes it. */
export async function visit<Result>(
  browser: Browser,
  url: string,
  use: (visit: Visit) => Result | Promise<Result>,
  options: BrowserContextOptions = {},
) {
  const page = await browser.newPage({ viewport: WINDOW, serviceWorkers: 'block', ...options });
  try {
    const urls: string[] = [];
    page.on('request', (request) => request.resourceType() !== 'eventsource' && urls.push(request.url()));
    await page.addInitScript(PROBE);
    await page.goto(url);
    const playableMs = Number(
      await (
        await page.waitForFunction('probe.playableAt', null, { polling: 100, timeout: 120_000 })
      ).jsonValue(),
    );
    if ((await page.getAttribute('html', 'data-screen')) === 'error')
      throw new Error(await page.innerText('body'));
    return await use({ page, playableMs, urls: urls.filter((each) => each.startsWith('http')) });
  } finally {
    await page.close();
  }
}

const sum = (values: Iterable<number>) => [...values].reduce((total, value) => total + value, 0);

/** The gzipped size of these files in all. It takes a core, so nothing is timed meanwhile. */
export async function kilobytesOf(urls: readonly string[]) {
  const files = await Promise.all([...new Set(urls)].map(async (url) => (await fetch(url)).arrayBuffer()));
  return sum(files.map((file) => gzipSync(file).length)) / 1000;
}

const mean = (values: number[]) => sum(values) / values.length;

/**
 * Watches a running page; times are in milliseconds. With `readBack`, each frame waits for its last
 * pixel, which makes `cost` its true cost even where the interval is held at the display's 16.7.
 */
export async function sampleFrames(page: Page, seconds: number, readBack = false) {
  await page.evaluate(
    `Object.assign(probe, { frames: [], shaders: 0, longTasks: 0, readBack: ${readBack} }), 0`,
  );
  await page.waitForTimeout(seconds * 1000);
  const { frames, shaders, longTasks } = await page.evaluate<{
    frames: { at: number; cost: number; draws: number; lines: number }[];
    shaders: number;
    longTasks: number;
  }>('probe');
  const intervals = frames.slice(1).map(({ at }, index) => at - frames[index].at);
  return {
    interval: mean(intervals),
    cost: mean(frames.map(({ cost }) => cost)),
    draws: Math.max(...frames.map(({ draws }) => draws)),
    resizes: frames.slice(1).filter(({ lines }, index) => lines !== frames[index].lines).length,
    shaders,
    longTasks,
  };
}

/** The script heap in megabytes after a collection, typed arrays included. */
export async function heapMegabytes(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
  return (usedSize + backingStorageSize) / 1e6;
}

/** Kilobytes allocated a second, collected or not, while the page runs. */
export async function allocationRate(page: Page, seconds: number) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.startSampling', {
    samplingInterval: 4096,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await page.waitForTimeout(seconds * 1000);
  const { profile } = await devtools.send('HeapProfiler.stopSampling');
  return sum(profile.samples.map(({ size }) => size)) / 1000 / seconds;
}

/** For each page, the median of five visits, in milliseconds. The pages take turns. */
export async function timesToPlayable(browser: Browser, ...urls: string[]) {
  const times = urls.map((): number[] => []);
  for (let round = 0; round < 5; round++)
    for (const [at, url] of urls.entries())
      times[at].push(await visit(browser, url, ({ playableMs }) => playableMs));
  return times.map(median);
}

/** Frames a second, to the nearest whole one, against the display's 60. */
export function frameRate(name: string, { interval }: { interval: number }): Figure {
  const result = Math.round(1000 / interval);
  return { what: `${name}: frame rate`, ours: ms(interval), result, unit: ' fps', target: { atLeast: 60 } };
}

// The `test` that every browser test uses. It serves the production build, and fails any test whose
// page logs an error or sends a request to another origin.
import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { serveSite } from './site.ts';

export { expect };

/** For a test that looks at what WebGL draws. In any other, the canvas stays blank. */
export const PIXELS = { tag: '@pixels' };

/** The game draws as ever, but WebGL paints nothing: in software, that is over a third of a test's work. */
export function skipPainting(pages: BrowserContext | Page) {
  return pages.addInitScript(() => {
    for (const name of ['drawArrays', 'drawArraysInstanced', 'drawElements', 'drawElementsInstanced'])
      Reflect.set(WebGL2RenderingContext.prototype, name, () => {});
  });
}

export const test = base.extend<{ problems: string[] }, { site: string }>({
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serveSite();
      await use(site.url);
      site.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),
  async context({ context }, use, { tags }) {
    if (!tags.includes(PIXELS.tag)) await skipPainting(context);
    await use(context);
  },
  /** What went wrong so far. A test that provokes an error asserts it, then empties the list. */
  problems: [
    async ({ context }, use) => {
      const problems: string[] = [];
      context.on('weberror', (error) => problems.push(String(error.error().stack)));
      context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
      context.on('request', (request) => {
        const { protocol, origin } = new URL(request.url());
        if (!protocol.startsWith('http') || request.isNavigationRequest() || request.serviceWorker()) return;
        if (origin !== new URL(request.frame().url()).origin) problems.push(`request to ${request.url()}`);
      });
      await use(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
});

/** Waits until `<html data-screen>` has this value. */
export async function expectScreen(page: Page, screen: string, timeout?: number) {
  await expect(page.locator('html')).toHaveAttribute('data-screen', screen, { timeout });
}

/** Opens a maze as a player does with a file on disk, and waits until it is drawn. */
export async function chooseMaze(page: Page, text: string, name = 'maze.txt') {
  await page
    .locator('#maze-files')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  await expectScreen(page, 'ready');
}

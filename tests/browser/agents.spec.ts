// An agent's file in the page: watched, stopped by its forfeit, and started again by a save.
import { writeFileSync } from 'node:fs';
import { serveMaze } from './support/dedale.ts';
import { expect, expectScreen, test } from './support/fixtures.ts';
import { button, CORRIDOR, readResult } from './support/player.ts';

const hunterThat = (thinks: string) => `export const hunter = () => (senses: any) => {\n${thinks}\n};`;

test('a forfeit stops the game on its card, and the mended hunter wins for no record', async ({ page }) => {
  const file = test.info().outputPath('mine.ts');
  writeFileSync(file, hunterThat("console.log('last words'); throw new Error('<b>lost</b>');"));
  const server = await serveMaze(CORRIDOR, '--hunter', file);
  try {
    const noted = page.waitForEvent('console', (message) => message.text().endsWith('last words'));
    await page.goto(`${server.url}?scale=0.1&seed=7`);
    await expect(page.getByRole('alert')).toHaveText(/^mine\.ts:2: .*<b>lost<\/b>.*seed 7/);
    await noted;
    writeFileSync(file, hunterThat("return { goTo: senses.goal, pace: 'run' };"));
    await expectScreen(page, 'won');
    await readResult(page, 'won');
    await expect(page.locator('.panel')).toContainText('No record or medal: an agent took part.');
    await button(page, 'Watch the replay').click();
    await expect(page.getByText('Hunter (mine.ts)').first()).toBeAttached();
  } finally {
    server.close();
  }
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test('a save goes back into the game with its views open, and they leave Use within reach', async ({
    page,
  }) => {
    const file = test.info().outputPath('mine.js');
    const save = (doing: string) =>
      writeFileSync(file, `export const guardian = () => () => ({ doing: '${doing}' });`);
    save('first');
    const server = await serveMaze('O = door\n+------+\n|CO G T|\n+------+', '--guardians', file);
    try {
      await page.goto(`${server.url}?scale=0.1`);
      for (const name of ['Play', 'Insight', 'Map']) await button(page, name).tap();
      await expect(page.locator('[data-large=true] .roster')).toContainText('first');
      save('second');
      await expect(page.locator('[data-large=true] .roster')).toContainText('second');
      await expectScreen(page, 'playing');
      await button(page, 'Use').tap();
      await expect(button(page, 'Use')).toContainText('Shut');
    } finally {
      server.close();
    }
  });
});

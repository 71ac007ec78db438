// The heist's controls and cards in the production build: Use on each device, a note, and a shrine.
import { expect, expectScreen, test } from '../support/fixtures.ts';
import { button, openMaze, plugPad, readResult, walkUntil } from '../support/player.ts';

const DOORS = 'O = door\n+--------+\n|C  O O T|\n+--------+';

test('Use names its deed and its button, and opens a door by key and by pad', async ({ page }) => {
  const pad = await plugPad(page);
  await openMaze(page, DOORS);
  await page.keyboard.down('KeyW');
  await expect(page.locator('.deed')).toHaveText('E Open the door');
  await page.keyboard.press('KeyE');
  await page.keyboard.up('KeyW');
  await pad.tilt(0, -1, 0, 0);
  await expect(page.locator('.clock')).not.toHaveText(/^0:0[0-2]/);
  await expect(page.locator('.deed')).toHaveText('A Open the door');
  await pad.press('A');
  await expectScreen(page, 'won');
});

test.describe('on a French phone', () => {
  test.use({ hasTouch: true, isMobile: true, locale: 'fr-FR' });

  test('Use says what it would do, a spent button goes, and a note is whole and stays text', async ({
    page,
  }) => {
    const french = `<img src=x onerror=alert(1)> {use} ${'Dédale était ici. '.repeat(20)}`.slice(0, 280);
    await openMaze(
      page,
      `smoke.pots = 1\nN = note "English" "${french}"\nU = jar\n+------+\n|NU    |\n|C    T|\n+------+`,
    );
    await button(page, 'Jouer').tap();
    const note = page.locator('.note');
    await expect(note).toHaveText(french);
    await expect(note.locator('*')).toHaveCount(0);
    await expect(note).toBeInViewport({ ratio: 1 });
    await button(page, 'Fumée').tap();
    await expect(page.locator('.visibility')).toHaveText('Dans la fumée');
    await expect(page.getByText('Fumée', { exact: true })).toBeHidden();
    await button(page, 'Utiliser Se cacher dans la jarre').tap();
    await expect(page.locator('.visibility')).toHaveText('Caché');
  });
});

test('a defeat names its cause, and the run goes on from a shrine to a win with no medal for par', async ({
  page,
}) => {
  const rules = 'par = 600\nspikes.damage = 100\nspikes.period = 1.5\nV = shrine\nS = spikes';
  await openMaze(page, `${rules}\n+-------+\n|C V   S|\n| +-----+\n|T|\n+-+`);
  await walkUntil(page, 'lost');
  await expect(page.locator('.remark')).toHaveText('Spikes rose under your feet.');
  await readResult(page, 'lost');
  await page.keyboard.press('Space');
  await expect(page.getByRole('meter', { name: 'Health' })).toHaveAttribute('aria-valuenow', '100');
  await page.keyboard.down('KeyS');
  await page.keyboard.down('KeyD');
  await expectScreen(page, 'won');
  await expect(page.locator('.remark')).toContainText('No time record');
  await expect(page.locator('.medals [data-earned=true]')).toHaveCount(0);
});

// The workshop has no dead end by keys, by pad or by finger alone.
import { AxeBuilder } from '@axe-core/playwright';
import { plugPad } from '../support/player.ts';
import { expect, expectScreen, test } from '../support/fixtures.ts';
import { button, enter, lines, press } from './support.ts';

test('a generated maze is playtested, and no view has a serious fault of access', async ({ page }) => {
  async function expectAccessible() {
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
  }
  await enter(page);
  await button(page, 'New').click();
  await page.getByLabel('Width').fill('20');
  await page.getByLabel('Height').fill('12');
  await page.getByLabel('Guardians').fill('0');
  await expectAccessible();
  await button(page, 'Generate').click();
  await expect(page.locator('.measures')).toContainText('20 × 12');

  await button(page, 'Cones').click();
  await button(page, 'Playtest').click();
  await expect(page.getByText('100 of 100')).toBeVisible();
  await expect(page.locator('.figures')).toContainText('Wins100%');
  await button(page, 'Rush').click();
  await button(page, 'Playtest').click();
  await expect(button(page, 'Rush')).toHaveAttribute('aria-pressed', 'true');
  await lines(page).first().click();
  await press(page, 'x');
  await expect(page.getByText('Edited since')).toBeVisible();
  await press(page, 'ControlOrMeta+Z');
  await expect(page.getByText('100 of 100')).toBeVisible();
  await page.keyboard.type('\ntheme = moon\ntheme = forge');
  await expectAccessible();
  for (const name of ['Drafts', 'Share', 'Pack', 'Help']) {
    await button(page, name).click();
    await expectAccessible();
    await press(page, 'Escape');
  }
});

test('keys alone get out of the editor, a dialog and the workshop', async ({ page }) => {
  await page.goto('?workshop&scale=0.2');
  await expect(page.locator('.cm-content')).toBeFocused();
  await press(page, 'Tab');
  await expect(button(page, 'Overwrite')).toBeFocused();
  await press(page, ...Array(4).fill('Shift+Tab'), 'Enter');
  await expect(page.getByRole('dialog', { name: 'Pack' })).toBeVisible();
  await press(page, 'Escape');
  await expect(page.locator('.cm-content')).toBeFocused();
  await press(page, ...Array(10).fill('Shift+Tab'), 'Enter');
  await expectScreen(page, 'title');
});

test('a pad alone makes a maze and plays it, and Back leaves no dialog in the way', async ({ page }) => {
  const pad = await plugPad(page);
  await page.goto('?workshop&scale=0.2');
  await expect(page.locator('.cm-content')).toBeFocused();
  await pad.press('Up', 'Right', 'Right', 'Right', 'Right', 'A', 'Down', 'Left', 'Down', 'Left', 'A');
  await expect(page.locator('.measures')).toContainText(/4[78] × 2[78]/);
  await pad.press('Up', ...Array(9).fill('Right'), 'A');
  await expectScreen(page, 'playing');
  await press(page, 'F2');
  await button(page, 'Help').click();
  await page.goBack();
  await expectScreen(page, 'title');
  await button(page, 'Workshop').click();
  await expectScreen(page, 'workshop');
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, locale: 'fr-FR' });

  test('every control is in reach of a finger, upright or not', async ({ page }) => {
    const misfits = () =>
      page.locator('.workshop :is(button, input, select):visible').evaluateAll((controls) =>
        controls.flatMap((control) => {
          if (control.closest('.pieces, .games, .contents'))
            control.scrollIntoView({ block: 'nearest', inline: 'center' });
          const { width, height, left, right, bottom } = control.getBoundingClientRect();
          const fits =
            Math.min(width, height) > 43.9 && left >= 0 && right <= innerWidth && bottom <= innerHeight;
          return fits ? [] : (control.ariaLabel ?? control.textContent);
        }),
      );
    await page.goto('?workshop');
    for (const [width, height] of [
      [360, 640],
      [640, 360],
    ]) {
      await page.setViewportSize({ width, height });
      for (const name of ['Borne', 'Tester', 'Brouillons', 'Nouveau', 'Partager', 'Recueil']) {
        await button(page, name).tap();
        expect(await misfits(), name).toEqual([]);
        if (name !== 'Borne') await button(page, 'Fermer').last().tap();
      }
    }
  });
});

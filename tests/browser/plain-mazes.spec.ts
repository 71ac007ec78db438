// Other people's mazes in the page: dropped, served and pasted, with the compiler's offers as buttons.
import { writeFileSync } from 'node:fs';
import { serveMaze } from './support/dedale.ts';
import { expect, expectScreen, test } from './support/fixtures.ts';
import { button, dropFile, openTitle, walkUntil } from './support/player.ts';
import { enter, lines, paste, verdict } from './workshop/support.ts';

const NO_ENDS = '┌───┬───┐\n│   │   │\n│   ╵   │\n│       │\n└───────┘';
const OWN_LETTERS = '%%%%%%%\n%K...Z%\n%%%%%%%';

test('a dropped maze that lacks its ends, or its guardians, is one click from being played', async ({
  page,
}) => {
  await openTitle(page);
  await dropFile(page, 'rooms.txt', NO_ENDS);
  await expect(page.locator(':focus')).toHaveText('Add what the maze lacks');
  await page.keyboard.press('Enter');
  await expectScreen(page, 'playing');

  await dropFile(page, 'row.csv', '1,1,1,1,1,1\n1,S,0,0,E,1\n1,1,1,1,1,1');
  await button(page, 'Add guardians').click();
  await expectScreen(page, 'playing');
  // What was offered goes on into the workshop.
  await page.keyboard.press('KeyP');
  await button(page, 'Edit').click();
  await expect(page.getByRole('heading')).toHaveText('Edit this maze?');
  await button(page, 'Edit').click();
  await expect(lines(page).first()).toHaveText('populate = yes');
});

test('a served maze is read with `--legend`, and keeps an offer from save to save', async ({ page }) => {
  const { url, file, close } = await serveMaze(OWN_LETTERS, '--legend', 'K = hunter');
  try {
    await page.goto(`${url}?scale=0.2`);
    await button(page, 'Read Z as the treasure').click();
    await expectScreen(page, 'ready');
    writeFileSync(file, `name = Again\n${OWN_LETTERS}`);
    await expect(page.getByRole('heading')).toHaveText('Again');
    await walkUntil(page, 'won');
    await page.goto('about:blank');
  } finally {
    close();
  }
});

test('a pasted maze becomes a draft, where an offer is written into the header', async ({ page }) => {
  await enter(page);
  await paste(page, NO_ENDS);
  await expect(lines(page).first()).toHaveText('┌───┬───┐');
  await button(page, 'Add what the maze lacks').click();
  await expect(lines(page).first()).toHaveText('populate = yes');
  await expect(verdict(page)).toHaveText('Ready to play');
});

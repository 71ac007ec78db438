// A heist is built, studied and tried with no key pressed, and drafts become a pack.
import { encode } from 'fast-png';
import { expect, expectScreen, test } from '../support/fixtures.ts';
import { frameOf, handOn } from './hands.ts';
import { button, choose, downloaded, enter, expectText, file, lines, nameField, ROOM } from './support.ts';

test('a piece is moved, copied and mirrored with the mouse, and each is undone in one step', async ({
  page,
}) => {
  const hand = await handOn(page, 'mouse');
  const room = ROOM.with(2, '|XH     |');
  await enter(page);
  await choose(page, file('room.txt', room.join('\n')));
  await hand.push('Select');
  await hand.drag([1, 2], [2, 2]);
  await hand.drag([1, 2], [2, 2]);
  await hand.push('Copy');
  await hand.drag([2, 2], [5, 2]);
  await hand.push('Mirror left and right');
  await expectText(page, ROOM.with(2, '| XH HX |'));
  for (let step = 0; step < 3; step++) await hand.push('Undo');
  await expectText(page, room);

  await choose(page, file('beat.txt', ['. = beat', ...ROOM.with(2, '| ..G.. |')].join('\n')));
  await hand.push('Point and pan');
  await hand.drag([4, 2]);
  await expect(page.getByLabel('The chosen piece')).toContainText('Walks its beat');
  await expect(page.getByLabel('Stands facing')).toHaveCount(0);
});

test('on a large maze, a fill stays within a wall that the plan does not show yet', async ({ page }) => {
  const hand = await handOn(page, 'mouse');
  await enter(page);
  await choose(page, file('room.txt', [...ROOM, `# ${'.'.repeat(30_000)}`].join('\n')));
  await expect(page.locator('.measures')).toContainText('9 × 5');
  // From here on, a survey is asked for only once it is let go.
  await page.evaluate(`{
    const [post, held] = [Worker.prototype.postMessage, []];
    Worker.prototype.postMessage = function (text) { held.push(() => post.call(this, text)); };
    window.letGo = () => { Worker.prototype.postMessage = post; held.forEach((send) => send()); };
  }`);
  await hand.drag([3, 1], [3, 3]);
  await hand.push('Medkit');
  await hand.push('Fill');
  await hand.drag([1, 2]);
  await page.evaluate('letGo()');
  await expect(lines(page).nth(2)).toHaveText('|HH|    |');
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 760 } });

  test('a guardian gets orders and is watched, and a lost game is replayed and taken over', async ({
    page,
  }) => {
    const hand = await handOn(page, 'touch');
    await page.goto('?workshop&scale=0.2');
    await choose(
      page,
      file(
        'room.txt',
        'guardian.damage = 200\n\n+--------------------+\n|C                  T|\n|                    |\n+--------------------+',
      ),
    );
    await hand.push('Sentinel');
    await hand.drag([19, 2]);
    await page.getByLabel('Stands facing').selectOption('west');
    await hand.push('Close');

    const { scale, y } = await frameOf(page);
    await hand.touch(...[100, 75, 50].map((gap) => [195 - gap, 195 + gap].map((x) => ({ x, y }))));
    expect((await frameOf(page)).scale / scale).toBeCloseTo(0.5, 0.8);
    await hand.push('Noise');
    await hand.drag([12, 1]);
    await expect(page.getByLabel('Legend')).toContainText('18 cellsHeard by 1');

    await hand.push('Playtest');
    await hand.push('Rush');
    await expect(page.getByText('100 of 100')).toBeVisible();
    const game = page.locator('.games .lost').last();
    await game.tap();
    await expectScreen(page, 'playing');
    await expect(page.locator('.desk')).toContainText('Hunter (rush)');
    await page.goBack();
    await expect(game).toHaveAttribute('aria-current', 'true');
    await hand.push('Play where it went wrong');
    await expectScreen(page, 'playing');
  });
});

test('drafts with images become a pack, which opens again unchanged, and plays', async ({ page }) => {
  const png = (shade: number) => encode({ width: 2, height: 2, data: new Uint8Array(16).fill(shade) });
  const text = ['a bull.png', ...ROOM.with(0, '+---a---+')].join('\n');
  await page.goto('?workshop&scale=0.2');
  for (const [at, name] of ['hall', 'cellar'].entries()) {
    await choose(page, file(`${name}.txt`, text), file('bull.png', png(200 + at), 'image/png'));
    await expect(nameField(page)).toHaveValue(name);
  }
  await button(page, 'Pack').click();
  await page.getByLabel('Name', { exact: true }).fill('The Keep');
  await page.getByLabel('Author').fill('Ariadne');
  await button(page, 'Add cellar').click();
  await button(page, 'Add hall').click();
  await button(page, 'Move up').last().click();
  const zip = await downloaded(page, 'Download .zip');

  const drafts = () =>
    page.evaluate(() =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith('dedale/drafts/'))
        .map((key) =>
          JSON.stringify(JSON.parse(localStorage[key]).entry, ['name', 'text', 'images', 'bull.png']),
        )
        .sort(),
    );
  const before = await drafts();
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await choose(page, file('keep.zip', zip, 'application/zip'));
  await expect(page.locator('.draft span')).toHaveText(['hall', 'cellar']);
  await expect(page.getByLabel('Author')).toHaveValue('Ariadne');
  expect(await drafts()).toEqual(before);

  await page.getByRole('dialog').getByRole('button', { name: 'Play' }).click();
  await expect(page.getByRole('heading', { name: 'The Keep' })).toBeVisible();
  await page.goBack();
  await expectScreen(page, 'workshop');

  // Now the browser keeps it to be played, and it can be edited from there.
  await page.evaluate(() => localStorage.clear());
  await page.goto('?scale=0.2');
  await page.getByRole('button', { name: /^Packs/ }).click();
  await button(page, 'Edit The Keep').click();
  await expect(page.locator('.draft span')).toHaveText(['hall', 'cellar']);
  expect(await drafts()).toEqual(before);
});

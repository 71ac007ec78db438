// Which presses a new screen may have. Times are in milliseconds.
import { expect, test } from 'vitest';
import { InputGuard, type ScreenKind } from '../../src/shell/devices/input-guard.ts';

/** `before` happens in a game, and the screen appears at 1,000. */
function guardAt(screen: ScreenKind, before: (guard: InputGuard) => unknown = () => {}) {
  const guard = new InputGuard();
  guard.show('game', 0);
  before(guard);
  guard.show(screen, 1000);
  return guard;
}

test.each(['page', 'card', 'result'] as const)(
  'a %s ignores a key that is still held, until it is pressed again',
  (screen) => {
    const guard = guardAt(screen, (game) => game.press('ArrowRight', 100));
    expect([guard.admits('ArrowRight'), guard.press('ArrowRight', 2000), guard.admits('ArrowRight')]).toEqual(
      [false, true, true],
    );
  },
);

test.each(['Space', 'PadA'])(
  'a burst of %s that runs on into a result is ignored for as long as it lasts',
  (button) => {
    const guard = guardAt('result', (game) => game.press(button, 900));
    for (let now = 1100; now < 5000; now += 250) expect(guard.press(button, now)).toBe(false);
    expect([guard.press(button, 5500), guard.press(button, 5550)]).toEqual([true, true]);
  },
);

test('so is a burst of taps, wherever they land', () => {
  const guard = guardAt('result', (game) => game.point(0, 0, 900));
  expect([1200, 1500, 1800, 2500].map((now) => guard.point(now / 10, 0, now))).toEqual([
    false,
    false,
    false,
    true,
  ]);
});

test('a result ignores even a slow trigger until it can have been read', () => {
  expect(
    [1100, 1600].map((now) => guardAt('result', (game) => game.press('Space', 300)).press('Space', now)),
  ).toEqual([false, true]);
});

test('the second half of a double click is ignored, but not a quick click elsewhere', () => {
  const clicked = () => guardAt('card', (game) => game.point(50, 50, 950));
  expect([clicked().point(52, 50, 1100), clicked().point(200, 50, 1100)]).toEqual([false, true]);
});

test('menus and the pause keep up with a quick player', () => {
  expect(guardAt('page', (game) => game.press('Enter', 990)).press('Enter', 1100)).toBe(true);
  expect(guardAt('card', (game) => game.press('KeyP', 990)).press('KeyP', 1100)).toBe(true);
});

test('the Escape that freed the mouse does not also resume', () => {
  const guard = guardAt('card', (game) => game.expect('Escape', 1000));
  expect([guard.press('Escape', 1005), guard.press('Escape', 1300)]).toEqual([false, true]);
});

test('a quick player may open a page, leave it by a key, and open it again', () => {
  const guard = guardAt('page', (title) => title.point(50, 50, 950));
  guard.press('Escape', 1100);
  guard.show('page', 1100);
  expect(guard.point(50, 50, 1300)).toBe(true);
});

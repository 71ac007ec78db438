// Where the playfield goes in a window.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { letterbox } from '../../../src/arcade/kit/letterbox.ts';

const SQUARE = { width: 800, height: 800 };

it('puts the HUD beside the playfield in a wide window, and above it in a tall one', () => {
  expect(letterbox(SQUARE, { width: 960, height: 540 }, 14)).toMatchObject({ hud: 'beside', height: 510 });
  expect(letterbox(SQUARE, { width: 360, height: 640 }, 14)).toMatchObject({ hud: 'above', width: 340 });
});

it('shows less of a wide field’s width on an upright phone, at a larger scale, and all of it elsewhere', () => {
  const wide = { width: 960, height: 540, narrowest: 540 };
  expect(letterbox(wide, { width: 360, height: 640 }, 14)).toMatchObject({ width: 340, height: 340 });
  for (const [width, height] of [
    [640, 360],
    [768, 1024],
    [960, 540],
  ])
    expect(letterbox(wide, { width, height }, 14).view.width).toBe(960);
});

it('keeps the playfield’s shape, and keeps it and its border inside any window', () => {
  const side = fc.integer({ min: 240, max: 4000 });
  const size = fc.record({ width: side, height: side });
  const property = fc.property(
    fc.constantFrom(SQUARE, { width: 960, height: 540 }, { width: 960, height: 540, narrowest: 540 }),
    size,
    (field, window) => {
      const { left, top, width, height, border, view } = letterbox(field, window, 16);
      expect(view.width).toBeGreaterThan(('narrowest' in field ? field.narrowest : field.width) - 1e-6);
      expect(view.width).toBeLessThan(field.width + 1e-6);
      expect(Math.abs(height - (width * view.height) / view.width)).toBeLessThan(1);
      const margins = [left, top, window.width - left - width, window.height - top - height];
      expect(Math.min(...margins)).toBeGreaterThanOrEqual(border);
    },
  );
  fc.assert(property, { seed: 1 });
});

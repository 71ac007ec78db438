// Where the playfield goes in a window.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { letterbox } from '../../../src/arcade/kit/letterbox.ts';

const SQUARE = { width: 800, height: 800 };

it('puts the HUD beside the playfield in a wide window, and above it in a tall one', () => {
  expect(letterbox(SQUARE, { width: 960, height: 540 }, 14)).toMatchObject({ hud: 'beside', height: 510 });
  expect(letterbox(SQUARE, { width: 360, height: 640 }, 14)).toMatchObject({ hud: 'above', width: 340 });
});

it('keeps the playfield’s shape, and keeps it and its border inside any window', () => {
  const side = fc.integer({ min: 240, max: 4000 });
  const size = fc.record({ width: side, height: side });
  const property = fc.property(
    fc.constantFrom(SQUARE, { width: 960, height: 540 }),
    size,
    (field, window) => {
      const { left, top, width, height, border } = letterbox(field, window, 16);
      expect(Math.abs(height - (width * field.height) / field.width)).toBeLessThan(1);
      const margins = [left, top, window.width - left - width, window.height - top - height];
      expect(Math.min(...margins)).toBeGreaterThanOrEqual(border);
    },
  );
  fc.assert(property, { seed: 1 });
});

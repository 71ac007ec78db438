// Draws the landscape with parallax, and the swallows and petals that cross it.
import type { Vector } from '../../../core/math.ts';
import type { Layer } from '../../kit/layer.ts';
import { type Level, terrainAt } from '../rules/level.ts';
import { TILE } from '../rules/tuning.ts';
import { paintLandscape } from './art/landscape.ts';
import type { Theme } from './art/pigments.ts';
import type { Things } from './art/things.ts';
import { isOpaque } from './art/tiles.ts';
import { FIELD } from './camera.ts';

/** Returns what draws it. Each pixel costs, so it leaves out what the ground and the sea will cover. */
export function createBackdrop(level: Level, theme: Theme, wall: Layer): (camera: Readonly<Vector>) => void {
  const strips = paintLandscape(theme).map((strip) => ({ ...strip, sprite: wall.add(strip.drawing) }));
  /** For each column, the y from which all is covered, down to the foot of the level. */
  const horizons = Array.from({ length: level.columns }, (_, column) => {
    let row = level.rows;
    while (row > 0 && isOpaque(terrainAt(level, column, row - 1))) row--;
    return row * TILE;
  });

  function drawSpan(camera: Readonly<Vector>, left: number, width: number, horizon: number): void {
    const climb = level.rows * TILE - FIELD.height - camera.y;
    let bottom = Math.min(horizon, camera.y + FIELD.height);
    for (let depth = strips.length - 1; depth >= 0; depth--) {
      const { sprite, parallax, top: lowTop } = strips[depth];
      const top = camera.y + (depth === 0 ? 0 : Math.round(lowTop + climb * parallax));
      if (top >= bottom) continue;
      const height = Math.min(sprite.height, bottom - top);
      const from = (left - camera.x * (1 - parallax) + sprite.width) % sprite.width;
      const first = Math.min(width, sprite.width - from);
      sprite.crop(left, top, first, height, from, 0);
      if (first < width) sprite.crop(left + first, top, width - first, height, 0, 0);
      bottom = top;
    }
  }

  return (camera) => {
    // One column more on each side, so that a shake shows no gap.
    const last = Math.floor((camera.x + FIELD.width) / TILE) + 1;
    for (let start = Math.floor(camera.x / TILE) - 1, end = start; start <= last; start = ++end) {
      while (end < last && horizons[end + 1] === horizons[start]) end++;
      drawSpan(camera, start * TILE, (end + 1 - start) * TILE, horizons[start] ?? Infinity);
    }
  };
}

const SWALLOWS = 3;
const FLIGHT = FIELD.width + 300;

export function drawSwallows(things: Things, camera: Readonly<Vector>, time: number): void {
  for (let bird = 0; bird < SWALLOWS; bird++) {
    const flown = camera.x * 0.25 + time * (46 + bird * 5) + bird * 70 + 300;
    const x = camera.x + FLIGHT - 150 - (flown % FLIGHT);
    const y = camera.y + 84 + bird * 21 + Math.sin(time * 1.3 + bird * 2) * 16;
    things.swallow.draw(x, y, { scaleX: -1, scale: 0.8 });
    things.swallowWing.draw(x, y, { scaleX: -1, scale: 0.8, scaleY: Math.sin(time * 9 + bird * 2) });
  }
}

const drift = { angle: 0, scale: 1, alpha: 0.8 };

/** Petals, or snow, drifting down in front of the landscape. */
export function drawDrift(things: Things, { flakes }: Theme, camera: Readonly<Vector>, time: number): void {
  const wrap = (value: number, size: number): number => ((value % size) + size) % size;
  for (let flake = 0; flake < flakes; flake++) {
    const nearness = 0.55 + (flake % 5) / 12;
    const x = flake * 379 + Math.sin(time + flake) * 14 - (camera.x + time * 30) * nearness;
    const y = flake * flake * 53 + (time * 55 - camera.y) * nearness;
    drift.angle = time * 1.5 + flake;
    drift.scale = nearness * 0.55;
    things.feather.draw(camera.x + wrap(x, FIELD.width), camera.y + wrap(y, FIELD.height), drift);
  }
}

// Draws the minions: bearded serpents, each frame painted along a wave that rears at the front.
import { clamp, lerp, TURN, type Vector } from '../../../core/math.ts';
import { type Drawing, ink, WHITE } from '../../kit/drawing.ts';
import type { Layer } from '../../kit/layer.ts';
import { drawingOf, repeat, round, type Stroke } from '../../kit/strokes.ts';
import type { Minion } from '../rules/duel.ts';
import { BLACK, CUT, FIGURE, GLAZE, RED, WHITE as ADDED_WHITE } from './art/glazes.ts';
import { showHurt } from './fighters.ts';

const CRAWL_FRAMES = 8;
const POINTS = 60;

/** In pixels: the body's length, how high the head is, how far back it is drawn, and the wave's height. */
interface Build {
  readonly length: number;
  readonly rear: number;
  readonly recoil: number;
  readonly wave: number;
}

const CRAWLING: Build = { length: 62, rear: 20, recoil: 2, wave: 6 };
const COILED: Build = { length: 46, rear: 38, recoil: 12, wave: 8 };
const LUNGING: Build = { length: 74, rear: 6, recoil: 0, wave: 2 };

function drawSerpent({ length, rear, recoil, wave }: Build, phase: number, gape: number): Drawing {
  /** `along` runs from 0 at the head to 1 at the tail. */
  const spine = (along: number): Vector => {
    const neck = Math.max(0, 1 - along / 0.4);
    return {
      x: 14 - length * Math.max(0, along - 0.2) * 1.25 - recoil * neck - 0.2 * rear * Math.sin(neck * TURN),
      y: -5 - rear * neck - wave * Math.min(1, along * 2) * (1 - neck) * Math.sin(along * 15 - phase),
    };
  };
  const beads = (step: number, radius: (along: number) => number): string =>
    repeat(POINTS / step, (index) => {
      const along = (index * step) / POINTS;
      const { x, y } = spine(along);
      return round(x, y, radius(along));
    });
  const girth = (along: number): number => lerp(3.6, 1, along ** 3) + 1.4 * Math.sin(along * Math.PI);
  const { x, y } = spine(0);
  const from = `M${x} ${y}`;
  const strokes: Stroke[] = [
    [FIGURE, beads(0.5, girth)],
    [ADDED_WHITE, beads(4, (along) => girth(along) / 4)],
    [{ line: ink(GLAZE.white), width: 1.2 }, `${from}m8 1h13l4 -3m-4 3l4 3`],
    [RED, `${from}m3 4q2 5 -1 10q6 -4 6 -9Z`],
    [
      FIGURE,
      `${from}m-4 1c-2 -10 11 -9 21 ${-3 - gape}l-11 ${3 + gape}l9 ${2 + gape}q-9 4 -19 ${-2 - gape}Z`,
    ],
    [ADDED_WHITE, `${from}m2 -4q3 -2 6 0q-3 3 -6 0Z`],
    [BLACK, round(x + 5.4, y - 3.8, 0.9)],
    [CUT, `${from}m0 -4q-2 4 1 7`],
  ];
  return drawingOf([-64, -56, 42, 10], strokes);
}

/** Returns what draws a minion at (x, y). */
export function addSerpents(layer: Layer): (minion: Minion, x: number, y: number, time: number) => void {
  const crawling = Array.from({ length: CRAWL_FRAMES }, (_, frame) =>
    layer.add(drawSerpent(CRAWLING, (TURN * frame) / CRAWL_FRAMES, 0)),
  );
  const coiled = layer.add(drawSerpent(COILED, 1, 3));
  const lunging = layer.add(drawSerpent(LUNGING, 0, 5));
  const look = { angle: 0, scale: 1, scaleX: 1, flash: 0, tint: WHITE };
  return (minion, x, y, time) => {
    const { state, heading, ticks } = minion;
    const frame = Math.floor(time * (state === 'rest' ? 6 : 20)) % CRAWL_FRAMES;
    showHurt(look, minion);
    look.scale = state === 'rise' ? clamp(ticks / 14 - 1.4, 0, 1) : 1;
    look.scaleX = Math.cos(heading) < 0 ? -1 : 1;
    look.angle = look.scaleX * Math.sin(heading) * (state === 'lunge' ? 1.2 : state === 'crawl' ? 0.4 : 0);
    const sprite =
      state === 'lunge' ? lunging : state === 'coil' || state === 'rise' ? coiled : crawling[frame];
    sprite.draw(x + (state === 'coil' ? Math.sin(ticks * 2.4) : 0), y + 4, look);
  };
}

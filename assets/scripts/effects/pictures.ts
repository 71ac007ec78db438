// Each picture of the effects atlas, as a function of a point: x to the right and y up, from -1 to 1.
import { clamp, TURN } from '../../../src/core/math.ts';
import type { SPRITE } from '../../../src/labyrinth/view/actors/sprite-atlas.ts';
import { line } from '../textures/shapes.ts';
import { FIGURES } from './figures.ts';

/** How much it takes the sprite's colour, how white-hot it is, and how much it hides, each from 0 to 1. */
type Texel = readonly [colour: number, heat: number, cover: number];
export type Picture = (x: number, y: number) => Texel;
/** The distance from a point to a shape, negative inside it. */
type Field = (x: number, y: number) => number;

const { abs, atan2, cos, hypot, max, min, sin } = Math;

/** 1 at a distance of 0, down to 0 at `reach`. */
function fade(distance: number, reach: number): number {
  return clamp(1 - distance / reach, 0, 1);
}

function solid(field: Field): Picture {
  return (x, y) => (field(x, y) < 0 ? [1, 0, 1] : [0, 0, 0]);
}

/** With a dark edge, so that it reads against any wall. */
function sign(field: Field): Picture {
  return (x, y) =>
    field(x, y) < 0 ? [1, field(x, y) < -0.08 ? 0.16 : 0, 1] : [0, 0, field(x, y) < 0.12 ? 0.85 : 0];
}

function figure(drawing: string): Picture {
  const rows = drawing.trim().split(/\s+/);
  const side = rows[0].length;
  return solid((x, y) =>
    rows[Math.floor((0.5 - y * 0.53) * side)]?.[Math.floor((0.5 + x * 0.53) * side)] === '#' ? -1 : 1,
  );
}

/** Ripples around the centre, from -1 to 1. */
function lobes(x: number, y: number, count: number): number {
  const angle = atan2(y, x);
  return 0.6 * sin(angle * count) + 0.4 * sin(angle * (count * 2 - 3) + 1);
}

/** Three tongues of fire, in flat bands of colour. It loops as `phase` goes from 0 to 1. */
export function flame(phase: number): Picture {
  const tongue = (x: number, y: number, lean: number, height: number, offset: number): number => {
    const up = (y + 0.92) / (height * (1 + 0.12 * sin(TURN * (phase + offset))));
    if (up < 0 || up > 1) return 0;
    const middle = lean * up ** 0.6 + 0.2 * up * sin(7 * up - TURN * (phase + offset));
    const width = 1.45 * up ** 0.45 * (1 - up) ** 1.1 * (height / 1.65);
    return fade(abs(x - middle), width) * (1.15 - up);
  };
  return (x, y) => {
    const heat = max(tongue(x, y, 0, 1.65, 0), tongue(x, y, -0.6, 1.1, 0.35), tongue(x, y, 0.6, 1.2, 0.7));
    if (heat <= 0.02) return [0, 0, 0];
    return heat > 0.62
      ? [1, 0.28, 1]
      : heat > 0.42
        ? [0.9, 0.06, 1]
        : heat > 0.22
          ? [0.6, 0, 1]
          : [0.34, 0, 0.9];
  };
}

const hook = line('-0.36,0.4 -0.22,0.62 0.1,0.66 0.36,0.48 0.32,0.18 0,-0.02 0,-0.18', 0);
const bang: Field = (x, y) => min(max(abs(x) - 0.1 - 0.1 * y, y - 0.5, -0.1 - y), hypot(x, y + 0.36) - 0.13);
const warning = sign((x, y) => (abs(x) * 1.1 + abs(y) - 0.8) * 0.7);
const zed = line('-0.45,0.5 0.45,0.5 -0.45,-0.5 0.45,-0.5', 0);
const rock = line('-0.8,0.2 -0.3,0.8 0.4,0.7 0.85,0 0.3,-0.3 0.3,-0.8 -0.55,-0.65 -0.8,0.2', 0);
const ship = line('0,0.8 0.6,-0.7 0,-0.35 -0.6,-0.7 0,0.8', 0);

export const PICTURES: Readonly<Record<Exclude<keyof typeof SPRITE, 'flame'>, Picture>> = {
  glow: (x, y) => [fade(hypot(x, y), 0.95) ** 2, 0.5 * fade(hypot(x, y), 0.22), 0],
  shadow: (x, y) => [0, 0, min(1, 1.7 * fade(hypot(x, y), 0.95))],
  disc: solid((x, y) => hypot(x, y) - 0.85),
  square: solid(() => -1),
  ring: solid((x, y) => abs(hypot(x, y) - 0.85) - 0.04),
  burst(x, y) {
    const spike = (1 - abs(sin(atan2(y, x) * 4.5))) ** 1.5;
    const heat = fade(hypot(x, y), 0.4 + spike * (0.4 + 0.17 * lobes(x, y, 4)));
    return [min(1, heat * 2.6), clamp(heat * 2 - 0.6, 0, 1), min(1, heat * 5)];
  },
  streak: (x) => [min(1, 1.6 * fade(abs(x), 0.9)), 0.7 * fade(abs(x), 0.35), fade(abs(x), 0.9)],
  smoke(x, y) {
    const depth = fade(hypot(x, y), 0.82 + 0.12 * lobes(x, y, 4));
    const density = Math.ceil(min(1, depth * 1.8) * 5) / 5;
    return [density, 0, density];
  },
  scorch(x, y) {
    const depth = fade(hypot(x, y), 0.68 + 0.26 * lobes(x, y, 6));
    return [0, 0, depth > 0.55 ? 1 : depth > 0.3 ? 0.6 : depth > 0 ? 0.3 : 0];
  },
  // A lump of stone, with three faces.
  chip(x, y) {
    if (max(abs(x) * 1.15, abs(y + 0.1 * x) + 0.5 * abs(x - 0.15)) > 0.85) return [0, 0, 0];
    return [y > 0.1 + 0.4 * abs(x - 0.15) ? 1 : x < 0.15 ? 0.75 : 0.5, 0, 1];
  },
  glint(x, y) {
    const heat = fade(abs(x) ** 0.5 + abs(y) ** 0.5, 0.98);
    return [min(1, heat * 6), min(1, heat * 2), 0];
  },
  rays: (x, y) => [fade(hypot(x, y), 0.95) ** 1.3 * (cos(atan2(y, x) * 12) > 0.2 ? 1 : 0.55), 0, 0],
  calm: sign((x, y) => abs(hypot(x, y + 0.3) - 0.3) - 0.12),
  suspicious: sign((x, y) => min(hook(x, y) - 0.16, hypot(x, y + 0.65) - 0.19)),
  asleep: sign((x, y) => zed(x, y) - 0.14),
  // An open eye.
  searching: sign((x, y) => min(abs(hypot(x, abs(y) + 0.42) - 0.86) - 0.1, hypot(x, y) - 0.22)),
  fighting: (x, y) => (bang(x, y) < 0 ? [1, 1, 1] : warning(x, y)),
  rock: solid((x, y) => rock(x, y) - 0.05),
  ship: solid((x, y) => ship(x, y) - 0.1),
  starfish: figure(FIGURES.starfish),
  turtle: figure(FIGURES.turtle),
  minotaur: figure(FIGURES.minotaur),
  runner: figure(FIGURES.runner),
  leaper: figure(FIGURES.leaper),
};

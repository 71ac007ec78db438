// The little loop that each cabinet plays on its screen, in the look of its game. A screen is 1 wide
// and 0.8 high, with its origin in the middle.
import type { ArcadeGame } from '../../../../maze-compiler/maze.ts';
import { SUN, type Tint } from './colours.ts';
import { fraction, scatter } from './curves.ts';
import { Placement } from './placement.ts';
import { SPRITE } from './sprite-atlas.ts';
import type { Sprites } from './sprites.ts';

const INK: Tint = [0.08, 0.05, 0.04];
const IVORY: Tint = [0.96, 0.9, 0.78];
const STARLIGHT: Tint = [0.55, 0.85, 1];
const CORAL: Tint = [1, 0.45, 0.35];
const SEA: Tint = [0.3, 0.85, 0.75];
const CLAY: Tint = [0.86, 0.45, 0.18];
const OCHRE: Tint = [0.62, 0.25, 0.16];

const spun = new Placement();

type Painter = (sprites: Sprites, screen: Placement, time: number) => void;

const asteroids: Painter = (sprites, screen, time) => {
  sprites.ink(SPRITE.square, IVORY, 0.7);
  for (let star = 0; star < 14; star++)
    sprites.panel(screen, scatter(star) * 0.9 - 0.45, scatter(star + 0.5) * 0.7 - 0.35, 0.012, 0.012);
  sprites.ink(SPRITE.rock, STARLIGHT);
  for (let rock = 0; rock < 4; rock++) {
    const turn = time * (0.2 + rock * 0.07) + rock * 1.7;
    spun.copyFrom(screen).move(0.35 * Math.cos(turn), 0.25 * Math.sin(turn), 0);
    sprites.panel(spun.turn(0, 0, -2 * turn), 0, 0, 0.27 - rock * 0.04, 0.27 - rock * 0.04);
  }
  sprites.ink(SPRITE.ship, SUN).panel(spun.copyFrom(screen).turn(0, 0, time), 0, 0, 0.16, 0.16);
  sprites.ink(SPRITE.square, SUN).panel(spun, 0, 0.08 + 0.28 * fraction(time * 2), 0.014, 0.04);
};

const invaders: Painter = (sprites, screen, time) => {
  const march = (0.1 * Math.round(4 * Math.sin(time))) / 4;
  for (let creature = 0; creature < 12; creature++) {
    const row = creature >> 2;
    sprites.ink(row === 1 ? SPRITE.starfish : SPRITE.turtle, row === 1 ? CORAL : row ? SEA : SUN, 1, 1);
    sprites.panel(screen, march + ((creature % 4) - 1.5) * 0.2, 0.29 - row * 0.15, 0.15, 0.15);
  }
  const boat = 0.3 * Math.sin(time * 1.4);
  sprites.ink(SPRITE.ship, IVORY).panel(screen, boat, -0.3, 0.16, 0.14);
  sprites.ink(SPRITE.square, IVORY).panel(screen, boat, -0.24 + 0.25 * fraction(time * 1.5), 0.014, 0.05);
};

const boss: Painter = (sprites, screen, time) => {
  const charge = Math.sin(time * 1.5);
  sprites.ink(SPRITE.square, INK, 1, 1).panel(screen, 0, -0.33, 1, 0.14);
  for (let tooth = 0; tooth < 10; tooth++) sprites.panel(screen, tooth * 0.1 - 0.45, 0.35, 0.05, 0.05);
  sprites.ink(SPRITE.minotaur, INK, 1, 1).panel(screen, 0.17 - 0.1 * charge, -0.01, 0.52, 0.52);
  sprites.ink(charge > 0 ? SPRITE.leaper : SPRITE.runner, INK, 1, 1);
  sprites.panel(screen, -0.3, -0.12 + 0.22 * Math.max(0, charge), 0.3, 0.3);
};

const platformer: Painter = (sprites, screen, time) => {
  sprites.ink(SPRITE.disc, IVORY, 1, 1).panel(screen, 0.3, 0.24, 0.2, 0.2);
  for (let ledge = 0; ledge < 3; ledge++) {
    const middle = 0.65 - 1.3 * fraction(time * 0.25 + ledge / 3);
    const left = Math.max(-0.5, middle - 0.15);
    const width = Math.min(0.5, middle + 0.15) - left;
    sprites.ink(SPRITE.square, OCHRE, 1, 1).panel(screen, left + width / 2, -0.29, width, 0.22);
    sprites.ink(SPRITE.square, IVORY, 1, 1).panel(screen, left + width / 2, -0.18, width, 0.03);
  }
  const leap = Math.max(0, Math.sin((time * 0.75 - 0.12) * 2 * Math.PI));
  sprites
    .ink(leap > 0 ? SPRITE.leaper : SPRITE.runner, INK, 1, 1)
    .panel(screen, -0.15, -0.04 + 0.2 * leap, 0.26, 0.26);
};

/** `tint` colours the cabinet's lamps, and `ground` its screen. */
export const SCREENS: Readonly<Record<ArcadeGame, { tint: Tint; ground: Tint; paint: Painter }>> = {
  asteroids: { tint: STARLIGHT, ground: [0.04, 0.07, 0.22], paint: asteroids },
  invaders: { tint: SEA, ground: [0.03, 0.2, 0.3], paint: invaders },
  boss: { tint: CLAY, ground: CLAY, paint: boss },
  platformer: { tint: SUN, ground: [0.36, 0.66, 0.86], paint: platformer },
};

/** A cabinet that has been won shows only a star. */
export function drawScreen(
  sprites: Sprites,
  screen: Placement,
  game: ArcadeGame,
  won: boolean,
  time: number,
): void {
  if (won) return sprites.ink(SPRITE.glint, SUN).panel(screen, 0, 0, 0.6, 0.6);
  sprites.ink(SPRITE.square, SCREENS[game].ground, 1, 1).panel(screen, 0, 0, 1, 0.8);
  SCREENS[game].paint(sprites, screen, time);
}

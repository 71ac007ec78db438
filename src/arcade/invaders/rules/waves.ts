// The designed waves. A wave is a block, given line by line from the top.
import type { CREATURES } from './creatures.ts';

export type Line = readonly [count: number, lives: number, sprite: keyof typeof CREATURES];

export interface Wave {
  /** The block's starting width, in playfield pixels. */
  readonly width: number;
  /** Multiplies the block's starting speed. */
  readonly pace: number;
  /** Multiplies its starting chance of firing. */
  readonly fury: number;
  readonly lines: readonly Line[];
}

const wave = (width: number, pace: number, fury: number, ...lines: Line[]): Wave => ({
  width,
  pace,
  fury,
  lines,
});

export const CLASSIC_WAVES = [
  wave(
    560,
    1,
    1,
    [8, 1, 'octopus'],
    [8, 2, 'crab'],
    [8, 1, 'starfish'],
    [8, 1, 'jellyfish'],
    [8, 1, 'jellyfish'],
  ),
];

export const CHALLENGE_WAVES = [
  wave(510, 0.95, 0.55, [7, 1, 'octopus'], [7, 1, 'starfish'], [7, 1, 'crab'], [7, 1, 'jellyfish']),
];

/** Each brings in one idea: armour, divers, speed, heavy armour, then all of them. */
export const VOYAGE_WAVES = [
  wave(520, 0.85, 0.9, [7, 1, 'octopus'], [7, 1, 'starfish'], [7, 1, 'jellyfish'], [7, 1, 'jellyfish']),
  wave(560, 1, 1.2, [4, 1, 'octopus'], [8, 1, 'starfish'], [8, 1, 'jellyfish'], [6, 2, 'crab']),
  wave(540, 1.1, 1.2, [5, 1, 'ray'], [7, 1, 'octopus'], [7, 1, 'starfish'], [7, 1, 'jellyfish']),
  wave(
    330,
    2.4,
    1.9,
    [3, 1, 'octopus'],
    [5, 1, 'jellyfish'],
    [4, 1, 'starfish'],
    [5, 1, 'jellyfish'],
    [2, 1, 'ray'],
  ),
  wave(560, 1, 1.6, [8, 1, 'octopus'], [4, 1, 'ray'], [8, 1, 'starfish'], [5, 3, 'turtle']),
  wave(500, 1.5, 2, [7, 1, 'ray'], [6, 1, 'ray'], [7, 1, 'octopus'], [4, 2, 'crab']),
  wave(580, 1, 1.8, [4, 2, 'ray'], [8, 1, 'octopus'], [6, 2, 'crab'], [8, 1, 'jellyfish'], [3, 3, 'turtle']),
  wave(480, 1.4, 2.6, [1, 24, 'kraken'], [6, 1, 'ray'], [6, 1, 'octopus'], [3, 3, 'turtle']),
];

// Every number of Invaders, in one table per mode. Lengths are playfield pixels.
import { CHALLENGE_WAVES, CLASSIC_WAVES, VOYAGE_WAVES } from './waves.ts';

export const FIELD = { width: 800, height: 720 };
/** The side of one pixel of a sprite. */
export const TILE = 5;

const CLASSIC = {
  waves: CLASSIC_WAVES,
  /** Quiet time between waves. */
  waveRestSeconds: 2.4,
  timeLimitSeconds: Infinity,

  lives: 3,
  /** Pixels a second. */
  shipSpeed: 290,
  /** The heights of the ship's centre and of the bunkers'. */
  shipY: 668,
  bunkerY: 575,
  bunkerCount: 3,

  missileLives: 1,
  enemyMissileLives: 1,
  /** Pixels a second. No missile may pass its own length in a tick, or it could skip a pixel. */
  missileSpeed: 760,
  enemyMissileSpeed: 220,

  /** Where the block's top starts, and the room between its lines. */
  blockTop: 62,
  lineGap: 9,
  /** Pixels a second, at the start. */
  blockSpeed: 34,
  /** Each enemy's chance of firing in a second, at the start. */
  fireProbability: 0.028,
  /** What reaching an edge does: pixels dropped, then factors on the speed and on the chance of firing. */
  drop: 20,
  speedUp: 1.06,
  fireUp: 1.1,
  /** Pixels that the block covers in one step of its march. */
  stride: 20,
  /** How much faster the march and the firing get as the block thins out: the most that is added. */
  haste: 0,

  /** Between two dives. A diver falls at `diveSpeed`, and steers at up to `diveSteering`. */
  diveSeconds: 2.8,
  /** Pixels a second. */
  diveSpeed: 230,
  /** Pixels a second squared. */
  diveSteering: 260,
  /** Multiplies the points for an enemy shot in its dive. */
  diveBonus: 2,

  /** Between two crossings of the mystery ship. */
  mysterySeconds: Infinity,
  mysterySpeed: 150,
  mysteryY: 30,
  mysteryPoints: [100, 150, 200, 300],

  /** The chance that an enemy leaves a gift. The mystery ship always does. */
  giftChance: 0,
  /** Pixels a second. */
  giftSpeed: 150,
  giftSeconds: 9,
  tridentLives: 3,
  /** Multiplies the speed of the ship and of its missile. */
  windFactor: 1.5,
  /** Each run of this many hits without a miss adds 1 to the multiplier, up to the highest. */
  streakHits: 4,
  highestMultiplier: 1,
  /** Points for each life in hand when a wave is cleared. */
  lifePoints: 100,
};

export type Tuning = Readonly<typeof CLASSIC>;

const VOYAGE: Tuning = {
  ...CLASSIC,
  waves: VOYAGE_WAVES,
  blockSpeed: 34,
  fireProbability: 0.036,
  haste: 1.1,
  mysterySeconds: 16,
  giftChance: 0.06,
  highestMultiplier: 5,
};

const CHALLENGE: Tuning = {
  ...VOYAGE,
  waves: CHALLENGE_WAVES,
  timeLimitSeconds: 80,
  haste: 0.8,
  giftChance: 0.1,
};

/** By the id of the mode. */
export const TUNINGS: Readonly<Record<string, Tuning>> = {
  voyage: VOYAGE,
  classic: CLASSIC,
  challenge: CHALLENGE,
};

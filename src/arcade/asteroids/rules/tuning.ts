// Every number of Asteroids, in one table per mode. Lengths are playfield pixels, and fuel is counted
// in seconds of main engine.

/** The side of the square field, which wraps. */
export const FIELD = 800;

const CLASSIC = {
  asteroidCount: 10,
  /** The radius of a whole asteroid. */
  asteroidSize: 46,
  /** The fastest drift of a whole asteroid, in pixels a second. */
  asteroidSpeed: 45,
  /** The fastest spin, in turns a second. */
  asteroidSpin: 0.14,
  fragmentCount: 2,
  /** A fragment's radius over its parent's. */
  fragmentRatio: 0.62,
  /** Pixels a second at which fragments leave their parent's course. */
  fragmentSpeed: 35,
  /** No fragment is made with a smaller radius. */
  minimumSize: 15,
  /** New asteroids keep this far from the ship. */
  clearing: 190,

  /** Pixels a second squared. */
  mainThrust: 50,
  reverseThrust: 25,
  turnsPerSecond: 1,
  tank: 5,
  /** Fuel a second: what the sun gives, then what each engine burns. */
  sunlight: 0.2,
  mainBurn: 1,
  sideBurn: 0.3,
  reverseBurn: 0.5,

  lives: 3,
  safeSecondsAtStart: 5,
  safeSecondsAfterHit: 3,

  shotDiameter: 4,
  /** How far ahead of the ship's centre a shot appears. */
  muzzle: 30,
  /** Pixels a second, on top of the ship's velocity. */
  shotSpeed: 100,
  shotSeconds: 10,
  /** Between shots while the key is held. A fresh press always fires. */
  repeatSeconds: 0.45,

  asteroidPoints: 10,
  /** The multiplier falls by 1 after this long without a change. */
  multiplierSeconds: 3,

  /** Clearing this many fields wins. */
  waves: 1,
  /** Hitting this many asteroids wins, and running out of time loses. */
  hitsToWin: Infinity,
  timeLimitSeconds: Infinity,

  /** Quiet time between waves, and how long the ship is safe once the next appears. */
  waveRestSeconds: 2,
  safeSecondsAtWave: 2,
  /** Each wave adds this many asteroids, up to the most, and this share of the first one's speed. */
  asteroidsPerWave: 1,
  mostAsteroids: 13,
  speedPerWave: 0.14,
  /** Every so many waves is a shower: small asteroids, all flying one way. */
  showerEvery: 3,
  /** A shower's count and speed, over an ordinary wave's. */
  showerCount: 3,
  showerSpeed: 1.7,

  /** Between one saucer's going and the next one's coming. */
  saucerSeconds: Infinity,
  /** Pixels a second. */
  saucerSpeed: 95,
  saucerShotSpeed: 210,
  saucerShotSeconds: 2.6,
  saucerReloadSeconds: 1.7,
  /** The widest miss in the first wave, in radians. It is divided by the wave's number. */
  saucerError: 0.5,
  saucerPoints: 100,

  /** The chance that an asteroid's last fragment leaves a gift. A saucer always does. */
  giftChance: 0,
  giftSeconds: 12,
  /** How near the ship must pass to take a gift, and from how far it draws one in. */
  giftReach: 38,
  giftPullReach: 190,
  /** Pixels a second. */
  giftPull: 130,
  aegisSeconds: 6,
  tridentSeconds: 10,
  /** Radians between a trident's shots. */
  tridentSpread: 0.16,
  novaShots: 18,

  /** The score that earns the first extra life, and the factor from each to the next. */
  extraLifeScore: Infinity,
  extraLifeFactor: 3,
};

export type Tuning = Readonly<typeof CLASSIC>;

const ARCADE: Tuning = {
  ...CLASSIC,
  asteroidCount: 5,
  asteroidSize: 60,
  asteroidSpeed: 65,
  fragmentRatio: 0.58,
  fragmentSpeed: 60,
  clearing: 230,
  mainThrust: 260,
  reverseThrust: 170,
  turnsPerSecond: 0.65,
  sunlight: 0.4,
  shotSpeed: 450,
  shotSeconds: 1,
  repeatSeconds: 0.26,
  multiplierSeconds: 1.2,
  waves: Infinity,
  saucerSeconds: 11,
  giftChance: 0.06,
  extraLifeScore: 10_000,
};

const CHALLENGE: Tuning = {
  ...ARCADE,
  asteroidCount: 6,
  asteroidSpeed: 42,
  fragmentSpeed: 35,
  hitsToWin: 60,
  timeLimitSeconds: 80,
  saucerSeconds: Infinity,
  extraLifeScore: Infinity,
};

/** By the id of the mode. */
export const TUNINGS: Readonly<Record<string, Tuning>> = {
  arcade: ARCADE,
  classic: CLASSIC,
  challenge: CHALLENGE,
};

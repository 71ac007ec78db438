// Every tunable number of the duel. Lengths are in pixels, speeds in pixels a second and times in
// seconds. A list holds one value for each of the Minotaur's three phases.

export const DUEL = {
  /** The duel is lost when this runs out. */
  timeLimit: Infinity,

  heroHearts: 6,
  heroSpeed: 205,
  /** After a wound, nothing else can hurt for this long. */
  graceSeconds: 1.3,
  knockbackSpeed: 430,
  /** The share of a knockback that is left after each tick. */
  knockbackKept: 0.86,
  /** A press that comes too early waits this long for its turn. */
  bufferSeconds: 0.15,
  dashSpeed: 620,
  dashSeconds: 0.18,
  /** From the start of a dash, nothing hurts for this long. */
  dashSafeSeconds: 0.26,
  dashEverySeconds: 0.7,

  swordReach: 58,
  /** The sword covers this many degrees to each side of its aim. */
  swordDegrees: 80,
  swingSeconds: 0.13,
  swingEverySeconds: 0.3,
  /** Every third swing, if none came later than this, is a heavy one. */
  comboSeconds: 0.55,
  swordDamage: 1,
  heavyDamage: 2,
  returnedDamage: 2,
  returnedSpeed: 560,
  /** Multiplies the damage that an idle Minotaur takes. */
  openFactor: 2,

  bossHealth: 270,
  windUpSeconds: [0.85, 0.7, 0.6],
  walkSpeed: 150,
  chaseSpeed: [115, 135, 160],
  /** A chasing Minotaur raises its axe when the hero is this near. */
  axeRange: 92,
  axeWindUpSeconds: [0.7, 0.6, 0.52],
  axeRecoverySeconds: [0.95, 0.8, 0.7],
  /** The blow lands this far ahead, and hurts within its radius. */
  axeDistance: 62,
  axeRadius: 54,
  shotEverySeconds: 0.05,
  shotDegrees: 30,
  shotSpeed: [175, 205, 235],
  shotRadius: 7,
  bounceSpeed: 100,
  bounceFactorStep: 1.1,
  bounceTurns: 5,
  bounceTries: 100,
  roarSeconds: 1.6,
  fallSeconds: 3.2,

  /** Stones that each crash or axe blow shakes from the roof. */
  stonesPerBlow: [0, 2, 3],
  stoneFallSeconds: 1.1,
  stoneRadius: 30,
  stoneScatter: 170,
  /** Shots that fly out from each axe blow. */
  shotsPerBlow: [0, 0, 6],

  minionsCalled: 3,
  maxMinions: 6,
  minionHealth: 2,
  minionSpeed: [70, 82, 95],
  minionRiseSeconds: 0.7,
  minionRange: 85,
  minionCoilSeconds: 0.55,
  minionLungeSeconds: 0.3,
  minionLungeSpeed: 330,
  minionRestSeconds: 0.7,

  /** The chance that a minion leaves wine, if the hero is hurt, and not a coin. */
  wineChance: 0.2,
  lootSeconds: 12,
  lootPullRange: 70,
  lootPullSpeed: 560,
  /** The sandals multiply the time between dashes, and the blade the sword's reach. */
  sandalsFactor: 0.55,
  bladeFactor: 1.35,
  coinsInHoard: 14,

  pointsPerDamage: 10,
  pointsPerMinion: 50,
  pointsPerCoin: 100,
  pointsPerHeart: 500,
  /** A win earns this for each second under the par. */
  pointsPerSecond: 20,
  parSeconds: 240,
};

export type Tuning = Readonly<typeof DUEL>;

/** The duel that a cabinet plays: shorter, gentler and against the clock. */
export const SHORT_DUEL: Tuning = {
  ...DUEL,
  timeLimit: 120,
  bossHealth: 120,
  windUpSeconds: [0.9, 0.85, 0.8],
  axeWindUpSeconds: [0.75, 0.7, 0.65],
  stonesPerBlow: [0, 1, 2],
  shotsPerBlow: [0, 0, 0],
  maxMinions: 3,
  wineChance: 0.35,
};

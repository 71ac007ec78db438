// Every tunable number of the platformer. Lengths are in pixels, times in seconds and masses in
// kilograms, so a force is in kg·px/s².

export const TILE = 36;

export const PHYSICS = {
  gravity: 2200,
  /** No body moves faster than this along either axis. */
  topSpeed: 1150,

  /**
   * For each ground: the share of its speed that a resting body loses each second, the speed at which
   * running and friction balance, and how much of a jump it gives back.
   */
  grounds: {
    stone: { friction: 15, runSpeed: 275, jump: 1 },
    ice: { friction: 1.9, runSpeed: 480, jump: 1 },
    sand: { friction: 30, runSpeed: 135, jump: 0.84 },
  },

  heroMass: 60,
  basketMass: 20,
  blockMass: 130,
  /** The least load that holds a plate down. */
  plateMass: 100,

  /** In the air, the hero gains this share of the gap to `airSpeed` each second. */
  airSteering: 9,
  airSpeed: 275,
  jumpSpeed: 770,
  /** Letting go of a rising jump pulls down with this many times the hero's weight. */
  jumpCut: 2.2,
  /** The hero may still jump this long after leaving a ledge. At 0 he jumps only from rest. */
  graceSeconds: 0.1,
  /** A jump pressed this long before landing still counts. */
  bufferSeconds: 0.12,
  /** The hero is slid past a corner that he clips by no more than this. */
  nudge: 10,

  /** A spring gives every body the same momentum, in kg·px/s. */
  springImpulse: 66_000,
  stompSpeed: 640,

  /** Wind pushes with this many kg/s times the gap between its speed and the body's. */
  windDrag: 150,
  windSpeed: 440,
  updraftSpeed: 1350,

  /** A balloon's lift as a share of the hero's weight: with its flame fanned, and left alone. */
  balloonLift: 1.5,
  balloonIdleLift: 0.62,
  /** In kg/s, against vertical speed. */
  balloonDrag: 330,
  balloonSeconds: 4,

  /** A raft hangs from balloons that carry its own weight and no more. */
  raftMass: 40,
  /** In kg/s², toward its home height. */
  raftStiffness: 700,
  /** In kg/s. */
  raftDrag: 1300,
  platformSpeed: 105,
  crabSpeed: 55,
  /** The tiles that a crab walks to each side, where there is ground. */
  crabTiles: 2,

  /** From a fall to standing at the last checkpoint. */
  respawnSeconds: 0.55,
  /** The level is lost when this runs out. */
  timeLimit: Infinity,
};

export type Tuning = Readonly<typeof PHYSICS>;
export type Ground = keyof Tuning['grounds'];

/** A cabinet's level is run against the clock. */
export const TIMED: Tuning = { ...PHYSICS, timeLimit: 90 };

// Draws the hero: a pose for each thing that he does, squashed by landings and stretched by jumps.
import { clamp, lerp } from '../../../core/math.ts';
import { ticksIn } from '../../../core/time.ts';
import type { Layer } from '../../kit/layer.ts';
import { type Pose, Puppet, STANDING, stride } from '../../kit/puppet.ts';
import { bottomOf, type World } from '../rules/world.ts';
import { addIcarus } from './art/icarus.ts';
import type { Things } from './art/things.ts';

const POSES = {
  still: {},
  run: { lean: 15, head: 4 },
  skid: {
    lean: -18,
    backArm: -80,
    backForearm: -110,
    frontArm: 80,
    frontForearm: 120,
    backThigh: 20,
    backShin: -25,
    frontThigh: 48,
    frontShin: 42,
  },
  push: { lean: 32, head: 12, backArm: 72, backForearm: 100, frontArm: 40, frontForearm: 130 },
  rise: {
    lean: 6,
    head: -10,
    backArm: -55,
    backForearm: -20,
    frontArm: 130,
    frontForearm: 165,
    backThigh: -22,
    backShin: -55,
    frontThigh: 82,
    frontShin: -15,
  },
  fall: {
    lean: -2,
    head: 10,
    backArm: -115,
    backForearm: -140,
    frontArm: 105,
    frontForearm: 135,
    backThigh: -14,
    backShin: -45,
    frontThigh: 38,
    frontShin: 8,
  },
  hang: {
    lean: 0,
    head: -12,
    backArm: 178,
    backForearm: 160,
    frontArm: 172,
    frontForearm: 205,
    backThigh: -8,
    backShin: -35,
    frontThigh: 15,
    frontShin: -18,
  },
  cheer: { lean: -6, head: -18, backArm: -140, backForearm: -170, frontArm: 140, frontForearm: 170 },
} satisfies Record<string, Partial<Pose>>;

/** Radians of a run's cycle a second, at rest and for each px/s. */
const CADENCE = 7;
const CADENCE_PER_SPEED = 0.042;
/** A hero who leaves the ground faster than this turns a somersault. */
const VAULT_SPEED = 950;
const VAULT_SECONDS = 0.55;
/** A balloon flickers for this long before it bursts. */
const WARNING_SECONDS = 1.1;
const ARRIVAL_SECONDS = 0.2;
const SHRINE_STEP = 8;

export class RunnerView {
  private readonly world: World;
  private readonly things: Things;
  private readonly puppet: Puppet;
  private readonly pose = { ...STANDING };
  private phase = 0;
  /** The share of a somersault that is left. */
  private vault = 0;
  /** From 0 to 1 after a win, as he steps to the middle of the shrine. */
  private arrival = 0;

  constructor(world: World, layer: Layer, things: Things) {
    this.world = world;
    this.things = things;
    this.puppet = new Puppet(addIcarus(layer));
  }

  /** Stretches him, or squashes him if below 1. He springs back by himself. */
  deform(stretch: number): void {
    this.puppet.stretch = stretch;
  }

  draw(x: number, feet: number, time: number, seconds: number): void {
    const { puppet, things, world } = this;
    const { body, runner } = world.hero;
    if (runner.fallen > 0) return;
    if (world.outcome === 'won') this.arrival = Math.min(1, this.arrival + seconds / ARRIVAL_SECONDS);
    x = lerp(x, world.exit.shape.x, this.arrival);
    feet = lerp(feet, bottomOf(world.exit.shape) - SHRINE_STEP, this.arrival);
    this.phase += (CADENCE + CADENCE_PER_SPEED * Math.abs(body.vx)) * seconds;
    if (body.vy < -VAULT_SPEED && this.vault === 0) this.vault = 1;
    this.vault = body.resting || runner.balloon > 0 ? 0 : Math.max(0, this.vault - seconds / VAULT_SECONDS);
    this.choosePose(time);
    puppet.ease(this.pose, 30, seconds);
    puppet.facing = runner.facing;
    puppet.roll = -360 * this.vault * this.vault;
    puppet.stretch = lerp(puppet.stretch, 1, 1 - Math.exp(-13 * seconds));
    if (runner.balloon > 0) {
      const left = Math.min(1, runner.balloon / ticksIn(WARNING_SECONDS));
      const look = {
        angle: -body.vx / 1200,
        scale: lerp(0.6, 1.1, left),
        flash: left < 1 ? 0.3 + 0.3 * Math.sin(time * 16) : 0,
      };
      things.balloon.draw(x, feet - 62, look);
      things.flame.draw(x, feet - 65, {
        angle: look.angle,
        scale: (runner.jumpHeld ? 0.6 : 0.28) + 0.05 * Math.sin(time * 30),
      });
    }
    puppet.draw(x, feet);
  }

  private choosePose(time: number): void {
    const { pose, world } = this;
    const { body, runner } = world.hero;
    const forward = body.vx * runner.facing;
    const won = world.outcome === 'won';
    let name: keyof typeof POSES;
    if (world.outcome !== 'playing') name = won ? 'cheer' : 'still';
    else if (runner.balloon > 0) name = 'hang';
    else if (!body.resting) name = body.vy < 60 ? 'rise' : 'fall';
    else if (runner.pushing) name = 'push';
    else if (runner.steering !== 0 && forward > -60) name = 'run';
    else name = Math.abs(forward) > 90 ? 'skid' : 'still';

    Object.assign(pose, STANDING, POSES[name]);
    if (name === 'run') stride(pose, this.phase, 56, 60);
    else if (name === 'push') stride(pose, this.phase, 26);
    else if (name === 'still') pose.lean = Math.sin(time * 2.5) * 2;
    else if (won) pose.lift = Math.abs(Math.sin(time * 7)) * 22;
    pose.tail =
      -clamp(Math.abs(forward) / 4 + body.vy / 9, 12, 130) +
      Math.sin(time * 14) * Math.min(9, Math.abs(forward) / 20);
  }
}

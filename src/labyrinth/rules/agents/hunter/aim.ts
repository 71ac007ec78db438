// A person's aim: a little off, and less so once it has had a moment to settle.
import { atan2, DEGREE, distance, headingTo, lerp, type Vector } from '../../../../core/math.ts';
import type { Random } from '../../../../core/random.ts';
import { TICK_SECONDS } from '../../../../core/time.ts';
import type { Guardian } from '../../guardians/guardian.ts';
import type { World } from '../../world.ts';
import type { Sighting, Target } from '../hunter-mind.ts';
import { type Actuator, KEENNESS } from './actuator.ts';

/** The most that the aim is off, drawn afresh after each shot. */
const TREMOR = 2.6 * DEGREE;
/** The share of that which is left after so many seconds on the mark, standing still. */
const STEADY = { share: 0.35, seconds: 1 } as const;

export class Aim {
  private readonly world: World;
  private readonly random: Random;
  /** The guardian that it has been told to face, and where that one was seen. */
  private tracked: { guardian: Guardian; sighting: Sighting } | undefined;
  private tremor: Vector | undefined;
  /** From 0 to 1. */
  private steadiness = 0;
  private aimedAt = 0;

  constructor(world: World, random: Random) {
    this.world = world;
    this.random = random;
  }

  track(sighting: Sighting | undefined): void {
    this.tracked = sighting && { guardian: this.world.guardians[sighting.id], sighting };
  }

  /** Turns toward a target, and says whether the crosshair seems to be on it. */
  turnTo(actuator: Actuator, target: Target): boolean {
    const { random, tracked } = this;
    const { hunter, tick } = this.world;
    const { eye, radius } = hunter.shape;
    if (hunter.firedAt === tick || this.aimedAt !== tick - 1 || !this.tremor) {
      this.tremor = { x: random.between(-TREMOR, TREMOR), y: random.between(-TREMOR, TREMOR) };
      this.steadiness = 0;
    }
    this.aimedAt = tick;
    const place = tracked
      ? {
          x: target.x + tracked.guardian.x - tracked.sighting.x,
          y: target.y + tracked.guardian.y - tracked.sighting.y,
        }
      : target;
    const gap = distance(hunter, place);
    const share = lerp(1, STEADY.share, this.steadiness);
    const heading = headingTo(hunter, place) + share * this.tremor.x;
    const pitch = atan2((target.z ?? eye) - eye, gap) + share * this.tremor.y;
    const offTarget = actuator.look(heading, pitch, KEENNESS.aim);
    const isOn = offTarget < DEGREE + (tracked?.guardian.shape.radius ?? radius) / gap;
    this.steadiness =
      isOn && hunter.speed < 0.5 ? Math.min(1, this.steadiness + TICK_SECONDS / STEADY.seconds) : 0;
    return isOn;
  }
}

// What the careful bot knows of the guardians: only those on its screen, and those in line of sight
// that it has just heard. It takes a person's time to react to them.
import { angleBetween, DEGREE, distance, headingTo } from '../../../core/math.ts';
import { since } from '../body.ts';
import type { Guardian } from '../guardians/guardian.ts';
import { isClear } from '../space/sight.ts';
import type { World } from '../world.ts';

const HALF_VIEW = 45 * DEGREE;
/** Cells within which it makes out a guardian, and hears one's footsteps. */
const SIGHT = 20;
const FOOTSTEPS = 4;
/** Seconds from noticing a guardian to acting on it, and for which it waits for one to reappear. */
const REACTION = 0.3;
const PATIENCE = 0.6;
const TICKS_BETWEEN_LOOKS = 6;

export class Lookout {
  private watched: Guardian | undefined;
  private noticedAt = 0;
  private seenAt = 0;
  private readonly near: Guardian[] = [];

  /** The guardian to deal with now, if any. To be called on every tick. */
  target(world: World): Guardian | undefined {
    const { hunter } = world;
    if (this.watched && (this.watched.health === 0 || since(world, this.seenAt) > PATIENCE))
      this.watched = undefined;
    for (const event of world.events) {
      const loud = event.type === 'guardian-wound-up' || event.type === 'guardian-shouted';
      if (loud || (event.type === 'guardian-stepped' && distance(hunter, event.guardian) < FOOTSTEPS)) {
        this.consider(world, event.guardian);
      }
    }
    if (world.tick % TICKS_BETWEEN_LOOKS === 0) {
      if (this.watched) this.consider(world, this.watched);
      for (const guardian of world.crowd.near(hunter.x, hunter.y, SIGHT, this.near)) {
        if (Math.abs(angleBetween(hunter.heading, headingTo(hunter, guardian))) < HALF_VIEW)
          this.consider(world, guardian);
      }
    }
    const inSight = world.tick - this.seenAt <= TICKS_BETWEEN_LOOKS;
    return inSight && since(world, this.noticedAt) >= REACTION ? this.watched : undefined;
  }

  private consider(world: World, guardian: Guardian): void {
    const { hunter, terrain } = world;
    if (guardian.health === 0 || !isClear(terrain, hunter.x, hunter.y, guardian.x, guardian.y)) return;
    if (guardian !== this.watched) {
      if (this.watched && urgency(world, guardian) < 2 * urgency(world, this.watched)) return;
      this.watched = guardian;
      this.noticedAt = world.tick;
    }
    this.seenAt = world.tick;
  }
}

/** The near and the red-eyed come first. */
function urgency({ hunter }: World, guardian: Guardian): number {
  return (guardian.alertness === 'fighting' ? 3 : 1) / (2 + distance(hunter, guardian));
}

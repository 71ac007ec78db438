// Sparks, shards and shock waves, from a fixed pool. They are for show, and touch no rule.
import { lerp, TURN } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import type { Colour } from './drawing.ts';
import { Quad } from './quad.ts';
import type { Sprite } from './sprite.ts';

const POOL_SIZE = 900;

/** A kind of particle. Each one's speed and life fall between a fraction of these and the whole. */
export interface Spray {
  readonly sprite: Sprite;
  readonly colours: readonly Colour[];
  readonly count: number;
  /** Pixels a second. */
  readonly speed: number;
  readonly seconds: number;
  /** Width in pixels at birth, and at death if that differs. */
  readonly size: number;
  readonly endSize?: number;
  /** The width of the fan, in radians. All round, if left out. */
  readonly spread?: number;
  /** Pixels a second squared, downward. */
  readonly gravity?: number;
  /** The share of its speed that it loses in a second, as a rate. */
  readonly drag?: number;
  /** The fastest tumble, in radians a second. Without one, it points where it goes. */
  readonly spin?: number;
  /** Length over width, for streaks. */
  readonly stretch?: number;
  /** From 0, covering, to 1, adding light. */
  readonly glow?: number;
}

class Particle extends Quad {
  /** None while it is dead. */
  sprite: Sprite | undefined;
  vx = 0;
  vy = 0;
  angle = 0;
  spin = 0;
  /** From 0, at birth, to 1. */
  age = 0;
  seconds = 1;
  // Copied from the spray at birth. Sprays come in many shapes, which makes them slow to read.
  size = 0;
  endSize = 0;
  stretch = 1;
  gravity = 0;
  drag = 0;
}

export class Particles {
  private readonly pool = Array.from({ length: POOL_SIZE }, () => new Particle());
  private readonly random: Random;
  private next = 0;

  constructor(random: Random) {
    this.random = random;
  }

  /** Throws a spray from (x, y) around `heading`, on top of the source's own velocity. */
  emit(spray: Spray, x: number, y: number, heading = 0, vx = 0, vy = 0): void {
    const { random } = this;
    const { count, spread = TURN, spin = 0 } = spray;
    for (let i = 0; i < count; i++) {
      const particle = this.pool[this.next++ % POOL_SIZE];
      const speed = spray.speed * random.between(0.25, 1);
      particle.angle = heading + spread * random.between(-0.5, 0.5);
      particle.sprite = spray.sprite;
      particle.x = x;
      particle.y = y;
      particle.vx = vx + Math.cos(particle.angle) * speed;
      particle.vy = vy + Math.sin(particle.angle) * speed;
      particle.spin = random.between(-spin, spin);
      particle.age = 0;
      particle.seconds = spray.seconds * random.between(0.6, 1);
      particle.size = spray.size;
      particle.endSize = spray.endSize ?? spray.size;
      particle.stretch = spray.stretch ?? 1;
      particle.gravity = spray.gravity ?? 0;
      particle.drag = spray.drag ?? 0;
      particle.tint = random.pick(spray.colours);
      particle.glow = spray.glow ?? 0;
    }
  }

  draw(seconds: number): void {
    for (const particle of this.pool) {
      const { sprite } = particle;
      if (!sprite) continue;
      const age = (particle.age += seconds / particle.seconds);
      if (age >= 1) {
        particle.sprite = undefined;
        continue;
      }
      const kept = Math.exp(-particle.drag * seconds);
      particle.vx *= kept;
      particle.vy = particle.vy * kept + particle.gravity * seconds;
      particle.x += particle.vx * seconds;
      particle.y += particle.vy * seconds;
      particle.angle += particle.spin * seconds;
      const size = lerp(particle.size, particle.endSize, age * (2 - age));
      particle.shape(size * particle.stretch, (size * sprite.height) / sprite.width, particle.angle);
      particle.alpha = 1 - age * age;
      sprite.put(particle);
    }
  }
}

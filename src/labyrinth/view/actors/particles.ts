// Sparks, smoke, chips and flashes that fly for a moment. A fixed pool holds them, and the oldest makes
// room for the newest.
import { lerp } from '../../../core/math.ts';
import { Random } from '../../../core/random.ts';
import type { Point } from '../../rules/events.ts';
import type { Colour } from '../palette.ts';
import { type Tint, WHITE } from './colours.ts';
import { SPRITE } from './sprite-atlas.ts';
import type { Studio } from './studio.ts';

interface Kind {
  readonly sprite: number;
  /** Its size in cells, at birth and at death. */
  readonly sizes: readonly [number, number];
  readonly seconds: number;
  /** In cells a second, and cells a second each second. */
  readonly speed: number;
  readonly gravity: number;
  /** The share of its speed that it loses each second. */
  readonly drag: number;
  /** How much it hides what is behind. Matter does, and takes the light of its place; fire does neither. */
  readonly cover: number;
}

export const PARTICLES = {
  spark: {
    sprite: SPRITE.streak,
    sizes: [0.025, 0.012],
    seconds: 0.5,
    speed: 3.2,
    gravity: 7,
    drag: 1.5,
    cover: 0,
  },
  flash: {
    sprite: SPRITE.burst,
    sizes: [0.35, 0.55],
    seconds: 0.12,
    speed: 0,
    gravity: 0,
    drag: 0,
    cover: 0,
  },
  blast: { sprite: SPRITE.burst, sizes: [0.8, 1.7], seconds: 0.25, speed: 0, gravity: 0, drag: 0, cover: 0 },
  shock: { sprite: SPRITE.ring, sizes: [0.2, 1.3], seconds: 0.3, speed: 0, gravity: 0, drag: 0, cover: 0 },
  glint: {
    sprite: SPRITE.glint,
    sizes: [0.16, 0.03],
    seconds: 0.8,
    speed: 1.5,
    gravity: -1,
    drag: 3,
    cover: 0,
  },
  puff: {
    sprite: SPRITE.smoke,
    sizes: [0.12, 0.42],
    seconds: 0.7,
    speed: 0.6,
    gravity: -0.4,
    drag: 3,
    cover: 0.5,
  },
  cloud: {
    sprite: SPRITE.smoke,
    sizes: [0.5, 1.1],
    seconds: 1.2,
    speed: 1.2,
    gravity: -0.1,
    drag: 2.5,
    cover: 0.6,
  },
  chip: { sprite: SPRITE.chip, sizes: [0.05, 0.04], seconds: 0.8, speed: 2, gravity: 7, drag: 0.5, cover: 1 },
  block: {
    sprite: SPRITE.chip,
    sizes: [0.3, 0.2],
    seconds: 1.2,
    speed: 1.2,
    gravity: 7,
    drag: 1,
    cover: 1,
  },
} as const satisfies Record<string, Kind>;

const POOL = 256;
/** A spark's streak is the way that it goes in this many seconds. */
const STREAK_SECONDS = 0.035;
const NOWHERE: Point = { x: 0, y: 0, z: 0 };

class Particle implements Point {
  x = 0;
  y = 0;
  z = 0;
  readonly velocity: Point = { x: 0, y: 0, z: 0 };
  readonly colour: Colour = [0, 0, 0];
  kind: Kind = PARTICLES.spark;
  /** From 0 at birth to 1 at death, and how much of that passes each second. */
  age = 1;
  ageing = 0;
  spin = 0;
}

export class Particles {
  private readonly studio: Studio;
  private readonly random = new Random(0, 'cosmetic');
  private readonly pool = Array.from({ length: POOL }, () => new Particle());
  private readonly tail: Point = { x: 0, y: 0, z: 0 };
  private next = 0;

  constructor(studio: Studio) {
    this.studio = studio;
  }

  /** Throws particles every way from a point, or mostly along the unit vector `toward`. */
  emit(kind: Kind, count: number, at: Readonly<Point>, tint: Tint, toward: Readonly<Point> = NOWHERE): void {
    const { random } = this;
    for (let left = count; left > 0; left--) {
      const particle = this.pool[this.next++ % POOL];
      const { velocity, colour } = particle;
      particle.kind = kind;
      particle.x = at.x + toward.x * 0.05;
      particle.y = at.y + toward.y * 0.05;
      particle.z = at.z + toward.z * 0.05;
      velocity.x = kind.speed * (toward.x * 0.7 + random.between(-0.7, 0.7));
      velocity.y = kind.speed * (toward.y * 0.7 + random.between(-0.7, 0.7));
      velocity.z = kind.speed * (toward.z * 0.7 + random.between(-0.4, 0.9));
      particle.age = 0;
      particle.ageing = random.between(0.8, 1.5) / kind.seconds;
      particle.spin = random.between(-6, 6);
      const light = kind.cover > 0 ? this.studio.context.lightAt(particle.x, particle.y, colour) : WHITE;
      for (let part = 0; part < 3; part++)
        colour[part] = tint[part] * Math.min(1, light[part] + 0.3) * (kind.cover || 1);
    }
  }

  draw(): void {
    for (const particle of this.pool) {
      if (particle.age >= 1) continue;
      this.show(particle);
      this.advance(particle, this.studio.now.step);
    }
  }

  private show(particle: Particle): void {
    const { sprites } = this.studio;
    const { kind, age, velocity } = particle;
    const size = lerp(kind.sizes[0], kind.sizes[1], age * (2 - age));
    sprites.ink(
      kind.sprite,
      particle.colour,
      Math.min(1, (1 - age) * (kind.cover === 1 ? 6 : 1.5)),
      kind.cover,
    );
    if (kind.sprite !== SPRITE.streak)
      return sprites.halo(particle, size, particle.spin * (1 + age * kind.speed * 0.4), size / 2);
    this.tail.x = particle.x - velocity.x * STREAK_SECONDS;
    this.tail.y = particle.y - velocity.y * STREAK_SECONDS;
    this.tail.z = particle.z - velocity.z * STREAK_SECONDS;
    sprites.beam(this.tail, particle, size);
  }

  private advance(particle: Particle, seconds: number): void {
    const { kind, velocity } = particle;
    const landed = particle.z < 0.03 && velocity.z < 0;
    const kept = landed ? 0.4 : Math.max(0, 1 - kind.drag * seconds);
    velocity.x *= kept;
    velocity.y *= kept;
    velocity.z = velocity.z * (landed ? -kept : kept) - kind.gravity * seconds;
    particle.x += velocity.x * seconds;
    particle.y += velocity.y * seconds;
    particle.z = Math.max(0.02, particle.z + velocity.z * seconds);
    particle.age += particle.ageing * seconds;
  }
}

// Sparks, smoke, chips and flashes that fly for a moment. The oldest make room for the newest.
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { removeWhere } from '../../../core/lists.ts';
import { lerp } from '../../../core/math.ts';
import { Random } from '../../../core/random.ts';
import type { Point } from '../../rules/events.ts';
import type { Colour } from '../palette.ts';
import type { ActorContext } from './actor-context.ts';
import { type Tint, WHITE } from './colours.ts';
import { SPRITE } from './sprite-atlas.ts';

interface ParticleKind {
  readonly sprite: number;
  /** Its size in cells, at birth and at death. */
  readonly sizes: readonly [number, number];
  readonly seconds: number;
  /** In cells a second, and cells a second each second. */
  readonly speed?: number;
  readonly gravity?: number;
  /** The share of its speed that it loses each second. */
  readonly drag?: number;
  /** How much it hides what is behind. Matter does, and takes the light of its place; fire does neither. */
  readonly cover?: number;
}

const SMOKE = { sprite: SPRITE.smoke };
const DEBRIS = { sprite: SPRITE.chip, gravity: 7, cover: 1 };

export const PARTICLES = {
  spark: { sprite: SPRITE.streak, sizes: [0.025, 0.012], seconds: 0.5, speed: 3.2, gravity: 7, drag: 1.5 },
  flash: { sprite: SPRITE.burst, sizes: [0.35, 0.55], seconds: 0.12 },
  blast: { sprite: SPRITE.burst, sizes: [0.8, 1.7], seconds: 0.25 },
  shock: { sprite: SPRITE.ring, sizes: [0.2, 1.3], seconds: 0.3 },
  glint: { sprite: SPRITE.glint, sizes: [0.16, 0.03], seconds: 0.8, speed: 1.5, gravity: -1, drag: 3 },
  puff: { ...SMOKE, sizes: [0.12, 0.42], seconds: 0.7, speed: 0.6, gravity: -0.4, drag: 3, cover: 0.5 },
  cloud: { ...SMOKE, sizes: [0.5, 1.1], seconds: 1.2, speed: 1.2, gravity: -0.1, drag: 2.5, cover: 0.6 },
  chip: { ...DEBRIS, sizes: [0.05, 0.04], seconds: 0.8, speed: 2, drag: 0.5 },
  block: { ...DEBRIS, sizes: [0.3, 0.2], seconds: 1.2, speed: 1.2, drag: 1 },
} as const satisfies Record<string, ParticleKind>;

const MOST = 256;
/** A spark's streak is the way that it goes in this many seconds. */
const STREAK_SECONDS = 0.035;

/** Its vectors are along the rules' axes. */
interface Particle {
  readonly kind: ParticleKind;
  readonly position: Vector3;
  readonly velocity: Vector3;
  readonly colour: Tint;
  /** From 0 at birth to 1 at death, and how much of that passes each second. */
  age: number;
  readonly ageing: number;
  readonly spin: number;
}

const isOver = ({ age }: Particle): boolean => age >= 1;

const tail = new Vector3();

export class Particles {
  private readonly context: ActorContext;
  private readonly random = new Random(0, 'cosmetic');
  private readonly flying: Particle[] = [];

  constructor(context: ActorContext) {
    this.context = context;
  }

  /** Throws particles every way from a point, or mostly along the unit vector `toward`. */
  emit(
    kind: ParticleKind,
    count: number,
    at: Readonly<Point>,
    tint: Tint,
    toward: Readonly<Point> = Vector3.Zero(),
  ): void {
    const { random, flying } = this;
    const { speed = 0, cover = 0 } = kind;
    const along = new Vector3(toward.x, toward.y, toward.z);
    const start = along.scale(0.05).addInPlaceFromFloats(at.x, at.y, at.z);
    const light = cover > 0 ? this.context.lightAt(start.x, start.y, [0, 0, 0]) : WHITE;
    const colour = tint.map((part, index) => part * Math.min(1, light[index] + 0.3) * (cover || 1)) as Colour;
    for (let left = count; left > 0; left--) {
      const stray = new Vector3(
        random.between(-0.7, 0.7),
        random.between(-0.7, 0.7),
        random.between(-0.4, 0.9),
      );
      const velocity = along.scale(0.7).addInPlace(stray).scaleInPlace(speed);
      const ageing = random.between(0.8, 1.5) / kind.seconds;
      flying.push({
        kind,
        position: start.clone(),
        velocity,
        colour,
        age: 0,
        ageing,
        spin: random.between(-6, 6),
      });
    }
    flying.splice(0, flying.length - MOST);
  }

  draw(): void {
    for (const particle of this.flying) this.show(particle);
    this.age(this.context.now.step);
  }

  age(seconds: number): void {
    for (const particle of this.flying) advance(particle, seconds);
    removeWhere(this.flying, isOver);
  }

  private show({ kind, position, velocity, colour, age, spin }: Particle): void {
    const { sprites } = this.context;
    const { sprite, sizes, speed = 0, cover = 0 } = kind;
    const size = lerp(sizes[0], sizes[1], age * (2 - age));
    sprites.ink(sprite, colour, Math.min(1, (1 - age) * (cover === 1 ? 6 : 1.5)), cover);
    if (sprite === SPRITE.streak)
      sprites.beam(velocity.scaleToRef(-STREAK_SECONDS, tail).addInPlace(position), position, size);
    else sprites.halo(position, size, spin * (1 + age * speed * 0.4), size / 2);
  }
}

function advance(particle: Particle, seconds: number): void {
  const { position, velocity } = particle;
  const { gravity = 0, drag = 0 } = particle.kind;
  if (position.z < 0.03 && velocity.z < 0) velocity.scaleInPlace(0.4).z *= -1;
  else velocity.scaleInPlace(Math.max(0, 1 - drag * seconds));
  velocity.z -= gravity * seconds;
  velocity.scaleAndAddToRef(seconds, position);
  position.z = Math.max(0.02, position.z);
  particle.age += particle.ageing * seconds;
}

// The one place where the rules' events become tracers, sparks, smoke and flashes of light.
import type { Vector } from '../../../core/math.ts';
import type { Point, Trace, WorldEvent } from '../../rules/events.ts';
import { centreOf } from '../../rules/space/grid.ts';
import { DAYLIGHT, FIRE, MOODS, SUN, type Tint } from './colours.ts';
import { scatter } from './curves.ts';
import { BELOW_THE_EYE, type Guardians } from './guardians.ts';
import type { Hands } from './hands.ts';
import { PARTICLES, Particles } from './particles.ts';
import { tintOf } from './prizes.ts';
import { SHOT_STYLES, Shots, type ShotStyle } from './shots.ts';
import type { Studio } from './studio.ts';

const { spark, flash, blast, shock, glint, puff, cloud, chip, block } = PARTICLES;
const STONE: Tint = [0.75, 0.66, 0.54];
const WOOD: Tint = [0.6, 0.38, 0.2];
const SMOKE: Tint = [0.4, 0.38, 0.38];
const BLAST: Tint = [1.3, 0.9, 0.45];
const RED_GLARE: Tint = [1.1, 0.3, 0.15];

function above({ x, y }: Readonly<Vector>, z: number): Point {
  return { x, y, z };
}

export class Effects {
  readonly particles: Particles;
  readonly shots: Shots;
  private readonly studio: Studio;
  private readonly hands: Hands;
  private readonly guardians: Guardians;

  constructor(studio: Studio, hands: Hands, guardians: Guardians) {
    this.studio = studio;
    this.hands = hands;
    this.guardians = guardians;
    this.particles = new Particles(studio);
    this.shots = new Shots(studio);
  }

  notice(event: WorldEvent): void {
    const { particles } = this;
    switch (event.type) {
      case 'hunter-fired':
        for (const trace of event.traces)
          this.shoot(this.hands.muzzle, trace, SHOT_STYLES[event.weapon], event.traces.length);
        if (event.weapon !== 'crossbow') this.lightUp(this.hands.muzzle, BLAST);
        break;
      case 'guardian-fired': {
        if (event.guardian.kind === 'hound') break;
        const muzzle = this.guardians.muzzleOf(event.guardian);
        this.shoot(muzzle, event.trace, SHOT_STYLES.guardian, 1);
        particles.emit(flash, 1, muzzle, FIRE);
        this.lightUp(muzzle, RED_GLARE);
        break;
      }
      case 'guardian-hit':
        // A shield rings white and throws the shot off; bronze that is hurt burns.
        particles.emit(spark, 12, event.at, event.damage > 0 ? FIRE : DAYLIGHT);
        particles.emit(flash, 1, event.at, event.damage > 0 ? FIRE : DAYLIGHT);
        if (event.killed) this.burst(above(event.guardian, event.guardian.shape.height * 0.6));
        break;
      case 'guardian-shouted':
        particles.emit(shock, 1, above(event.guardian, event.guardian.shape.eye), MOODS.fighting);
        break;
      case 'pebble-landed':
        particles.emit(puff, 2, event.at, STONE);
        particles.emit(shock, 1, event.at, SMOKE);
        break;
      case 'tile-opened':
        // A cabinet opens doors all over the maze, whose dust would crowd out what can be seen.
        if (!this.studio.context.inView(event.cell.x + 0.5, event.cell.y + 0.5)) break;
        particles.emit(cloud, 4, above(centreOf(event.cell), 0.3), STONE);
        if (event.was === 'door') break;
        for (let stone = 0; stone < 36; stone++) {
          const at = {
            x: event.cell.x + scatter(stone),
            y: event.cell.y + scatter(stone + 0.5),
            z: stone / 19,
          };
          particles.emit(block, 1, at, STONE);
        }
        particles.emit(cloud, 3, above(centreOf(event.cell), 1.2), STONE);
        break;
      case 'light-out':
        if (event.source.kind === 'treasure') break;
        particles.emit(spark, 18, event.source, this.studio.context.palette.flame);
        particles.emit(puff, 5, event.source, SMOKE);
        break;
      case 'picked-up':
        particles.emit(glint, 12, above(event.pickup, 0.6), tintOf(event.pickup));
        break;
      case 'treasure-taken':
        particles.emit(glint, 30, above(this.studio.world.lights.treasure, 0.9), SUN);
        this.lightUp(this.studio.world.lights.treasure, BLAST);
        break;
      case 'teleported':
        particles.emit(glint, 14, above(event.from, 0.8), DAYLIGHT);
        particles.emit(glint, 14, above(event.to, 0.8), DAYLIGHT);
        if (!event.guardian) this.lightUp(above(event.to, 1), DAYLIGHT);
        break;
      default:
    }
  }

  /** One of the `pellets` of a shot, which share its debris between them. */
  private shoot(muzzle: Point, trace: Trace, style: ShotStyle, pellets: number): void {
    const { particles, shots } = this;
    const { to, normal, surface } = trace;
    shots.addTracer(muzzle, surface === 'hunter' ? above(to, to.z - BELOW_THE_EYE) : to, style);
    shots.addMark(trace, style);
    if (surface === 'air' || surface === 'hunter' || surface === 'guardian' || surface === 'shield') return;
    const matter = surface === 'crate' || surface === 'door' ? WOOD : STONE;
    particles.emit(spark, Math.ceil(7 / pellets), to, FIRE, normal);
    particles.emit(chip, Math.ceil((surface === 'cracked' ? 14 : 5) / pellets), to, matter, normal);
    particles.emit(puff, 1, to, matter, normal);
  }

  private burst(at: Point): void {
    this.particles.emit(spark, 30, at, FIRE);
    this.particles.emit(chip, 10, at, SUN);
    this.particles.emit(cloud, 2, at, SMOKE);
    this.particles.emit(blast, 1, at, FIRE);
    this.lightUp(at, BLAST);
  }

  private lightUp({ x, y, z }: Point, tint: Tint): void {
    this.studio.context.atmosphere.flash(x, y, z, tint);
  }
}

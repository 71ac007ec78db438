// The one place where the rules' events become tracers, sparks, smoke and flashes of light.
import type { Vector } from '../../../core/math.ts';
import { HUNTER_SHAPE } from '../../rules/dimensions.ts';
import type { Point, Trace, WorldEvent } from '../../rules/events.ts';
import { centreOf, nearestIn } from '../../rules/space/grid.ts';
import { lookOf } from '../pickup-looks.ts';
import type { ActorContext } from './actor-context.ts';
import { ALERT_TINTS, DAYLIGHT, FIRE, ICHOR, SUN, type Tint } from './colours.ts';
import { scatter } from './curves.ts';
import { GUARDIAN_LOOKS } from './guardian-looks.ts';
import type { Guardians } from './guardians.ts';
import { PARTICLES, Particles } from './particles.ts';
import { SHOT_STYLES, Shots, type ShotStyle } from './shots.ts';
import type { ViewModel } from './view-model.ts';
import { BELOW_THE_EYE } from './wind-up.ts';

const { spark, flash, blast, shock, glint, puff, cloud, chip, block } = PARTICLES;
const STONE: Tint = [0.75, 0.66, 0.54];
const WOOD: Tint = [0.6, 0.38, 0.2];
const SMOKE: Tint = [0.4, 0.38, 0.38];
const BLAST: Tint = [1.3, 0.9, 0.45];
const RED_GLARE: Tint = [1.1, 0.3, 0.15];
/** The height from which others see the hunter's shots leave. */
const CHEST = HUNTER_SHAPE.eye - BELOW_THE_EYE;

function above({ x, y }: Readonly<Vector>, z: number): Point {
  return { x, y, z };
}

export class Effects {
  readonly particles: Particles;
  readonly shots: Shots;
  private readonly context: ActorContext;
  private readonly viewModel: ViewModel;
  private readonly guardians: Guardians;

  constructor(context: ActorContext, viewModel: ViewModel, guardians: Guardians) {
    this.context = context;
    this.viewModel = viewModel;
    this.guardians = guardians;
    this.particles = new Particles(context);
    this.shots = new Shots(context);
  }

  onEvent(event: WorldEvent): void {
    const { particles } = this;
    const { atmosphere, inView, palette, world } = this.context;
    switch (event.type) {
      case 'hunter-fired': {
        const muzzle = this.context.eye.guardian ? above(world.hunter, CHEST) : this.viewModel.muzzle;
        for (const trace of event.traces)
          this.shoot(muzzle, trace, SHOT_STYLES[event.weapon], event.traces.length);
        if (event.weapon !== 'crossbow') atmosphere.flash(muzzle, BLAST);
        break;
      }
      case 'guardian-fired': {
        if (GUARDIAN_LOOKS[event.guardian.kind].attack === 'bite') break;
        const muzzle = this.guardians.muzzleOf(event.guardian);
        this.shoot(muzzle, event.trace, SHOT_STYLES.guardian, 1);
        particles.emit(flash, 1, muzzle, FIRE);
        atmosphere.flash(muzzle, RED_GLARE);
        break;
      }
      case 'guardian-hit':
        // A shield rings white and throws the shot off; bronze that is hurt burns.
        particles.emit(spark, 12, event.at, event.damage > 0 ? FIRE : DAYLIGHT);
        particles.emit(flash, 1, event.at, event.damage > 0 ? FIRE : DAYLIGHT);
        if (event.killed) this.burst(above(event.guardian, event.guardian.shape.height * 0.6));
        break;
      case 'guardian-shouted':
        particles.emit(shock, 1, above(event.guardian, event.guardian.shape.eye), ALERT_TINTS.fighting);
        break;
      case 'pebble-landed':
        particles.emit(puff, 2, event.at, STONE);
        particles.emit(shock, 1, event.at, SMOKE);
        break;
      case 'tile-opened':
        // A cabinet opens doors all over the maze, whose dust would crowd out what can be seen.
        if (!inView(event.cell.x + 0.5, event.cell.y + 0.5)) break;
        if (event.was !== 'plainDoor') particles.emit(cloud, 4, above(centreOf(event.cell), 0.3), STONE);
        if (event.was !== 'cracked') break;
        for (let stone = 0; stone < 36; stone++) {
          const [x, y] = [event.cell.x + scatter(stone), event.cell.y + scatter(stone + 0.5)];
          particles.emit(block, 1, { x, y, z: stone / 19 }, STONE);
        }
        particles.emit(cloud, 3, above(centreOf(event.cell), 1.2), STONE);
        break;
      case 'light-out':
        if (event.source.kind === 'treasure') break;
        particles.emit(spark, 18, event.source, palette.flame);
        particles.emit(puff, 5, event.source, SMOKE);
        break;
      case 'light-on':
        particles.emit(spark, 14, event.source, palette.flame);
        break;
      case 'battered': {
        const face = above(nearestIn(event.cell, world.hunter), 0.95);
        particles.emit(chip, 14, face, STONE);
        particles.emit(puff, 3, face, STONE);
        break;
      }
      case 'guardian-changed':
        if (event.was === 'dormant') particles.emit(chip, 24, above(event.guardian, 1), STONE);
        if (event.was === 'stopped' || event.guardian.state === 'stopped')
          particles.emit(glint, 10, above(event.guardian, 0.2), ICHOR);
        break;
      case 'fire-landed':
        particles.emit(spark, 30, above(event.pot, 0.2), FIRE);
        particles.emit(blast, 1, above(event.pot, 0.4), FIRE);
        break;
      case 'smoke-burst':
        particles.emit(cloud, 6, above(event.cloud, 0.4), DAYLIGHT);
        break;
      case 'picked-up':
        particles.emit(glint, 12, above(event.pickup, 0.6), lookOf(event.pickup).tint);
        break;
      case 'treasure-taken':
        particles.emit(glint, 30, above(world.lights.treasure, 0.9), SUN);
        atmosphere.flash(world.lights.treasure, BLAST);
        break;
      case 'teleported':
        particles.emit(glint, 14, above(event.from, 0.8), DAYLIGHT);
        particles.emit(glint, 14, above(event.to, 0.8), DAYLIGHT);
        if (!event.guardian) atmosphere.flash(above(event.to, 1), DAYLIGHT);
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
    const matter = surface === 'crate' || surface === 'door' || surface === 'plainDoor' ? WOOD : STONE;
    particles.emit(spark, Math.ceil(7 / pellets), to, FIRE, normal);
    particles.emit(chip, Math.ceil((surface === 'cracked' ? 14 : 5) / pellets), to, matter, normal);
    particles.emit(puff, 1, to, matter, normal);
  }

  private burst(at: Point): void {
    this.particles.emit(spark, 30, at, FIRE);
    this.particles.emit(chip, 10, at, SUN);
    this.particles.emit(cloud, 2, at, SMOKE);
    this.particles.emit(blast, 1, at, FIRE);
    this.context.atmosphere.flash(at, BLAST);
  }
}

// Draws each entity but the hero.
import { approach, lerp } from '../../../core/math.ts';
import type { ArcadeStage } from '../../kit/stage.ts';
import { type Entity, LAYER } from '../rules/components.ts';
import { isSpent } from '../rules/systems/triggers.ts';
import type { World } from '../rules/world.ts';
import { PIGMENT } from './art/pigments.ts';
import type { Things } from './art/things.ts';
import { FIELD } from './camera.ts';

/** Anything further than this outside the view is skipped. */
const MARGIN = 120;
const GATE_SPEED = 300;

export class PieceView {
  private readonly stage: ArcadeStage;
  private readonly world: World;
  private readonly things: Things;
  /** By entity: how far each gate has risen. */
  private readonly raised: Float32Array;
  /** Crates come last, so that they cover their marks and plates. */
  private readonly order: readonly Entity[];

  constructor(stage: ArcadeStage, world: World, things: Things) {
    this.stage = stage;
    this.world = world;
    this.things = things;
    this.raised = new Float32Array(world.entities.length);
    this.order = world.entities.toSorted(
      (a, b) => Number(a.shape.layer === LAYER.crate) - Number(b.shape.layer === LAYER.crate),
    );
  }

  draw(blend: number, seconds: number): void {
    const left = this.stage.camera.x;
    for (const entity of this.order) {
      const { x, y, lastX, lastY, halfHeight } = entity.shape;
      if (x < left - MARGIN || x > left + FIELD.width + MARGIN) continue;
      this.drawPiece(entity, lerp(lastX, x, blend), lerp(lastY, y, blend) + halfHeight, seconds);
    }
  }

  private drawPiece(entity: Entity, x: number, bottom: number, seconds: number): void {
    const { things, world } = this;
    const { time, shapes } = this.stage;
    const { kind, shape } = entity;
    const spent = isSpent(world, entity);
    const top = bottom - 2 * shape.halfHeight;
    const sway = Math.sin(time * 2.4 + entity.home.x);
    switch (kind) {
      case 'coin':
        if (!spent)
          things.coin.draw(x, shape.y + sway * 2, {
            scaleX: 0.25 + 0.75 * Math.abs(Math.cos(time * 2.6 - x / 90)),
          });
        return;
      case 'basket':
      case 'block':
      case 'mark':
      case 'plate':
        return things[kind].draw(x, bottom);
      case 'gate': {
        const { width, height } = things.gate;
        const goal = shape.layer === LAYER.none ? height - 10 : 0;
        const raised = (this.raised[shape.entity] = approach(
          this.raised[shape.entity],
          goal,
          GATE_SPEED * seconds,
        ));
        return things.gate.crop(x - width / 2, top, width, height - raised, 0, raised);
      }
      case 'spring': {
        const since = Math.min(60, world.ticks - (entity.spring?.firedAt ?? 0));
        const wobble = Math.cos(since * 0.7) * Math.exp(-since / 8);
        return things.spring.draw(x, bottom, { scaleY: 1 - 0.5 * wobble, scaleX: 1 + 0.25 * wobble });
      }
      case 'balloon':
        return things.balloon.draw(x, bottom + sway * 3, { angle: sway * 0.06, alpha: spent ? 0.2 : 1 });
      case 'raft':
        things.raft.draw(x, top);
        for (let side = -1; side <= 1; side += 2)
          things.balloon.draw(x + side * 22, top - 54, {
            angle: side * 0.12 + sway * 0.05,
            scale: 0.85,
            tint: 0xc8e0ff,
          });
        return;
      case 'platform':
        for (let side = -1; side <= 1; side += 2)
          things.wing.draw(x + side * 9, top + 17, {
            scaleX: side,
            angle: side * (0.25 + 0.3 * Math.sin(time * 7)),
          });
        return things.platform.draw(x, top);
      case 'crab':
        if (spent) return;
        things.crabLegs.draw(x, bottom, { scaleX: 0.88 + 0.14 * Math.sin(x / 2) });
        return things.crab.draw(x, bottom, { angle: Math.sin(x / 3) * 0.08 });
      case 'checkpoint':
        if (spent) {
          shapes.halo.draw(x, bottom - 62, {
            scale: 1.2 + sway * 0.1,
            tint: PIGMENT.gold,
            alpha: 0.35,
            glow: 1,
          });
          things.flame.draw(x, bottom - 47, {
            scaleY: 1 + 0.14 * Math.sin(time * 17),
            angle: 0.1 * Math.sin(time * 11),
          });
        }
        return things.checkpoint.draw(x, bottom);
      case 'exit':
        things.exit.draw(x, bottom);
        for (let pair = -1; pair <= 1; pair++)
          things.horns.draw(x + pair * 36, bottom - 107, { scale: pair ? 0.7 : 1 });
        return shapes.star.draw(x + 16, bottom - 65, { scale: 0.3 + 0.15 * sway, angle: time });
      default:
    }
  }
}

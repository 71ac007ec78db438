// Draws what is built into the maze: doors, cabinets, teleporters and the way out.
import type { Cell } from '../../../../maze-compiler/maze.ts';
import { TILE } from '../../../../maze-compiler/terrain.ts';
import { distance, headingTo, TURN, type Vector } from '../../../core/math.ts';
import { isShut } from '../../rules/barriers.ts';
import { NEVER } from '../../rules/body.ts';
import { centreOf, indexOf, nearestIn, SIDES } from '../../rules/space/grid.ts';
import { ageOf } from '../context.ts';
import type { ActorContext } from './actor-context.ts';
import { drawScreen, SCREENS } from './cabinet-screens.ts';
import { doorDepth, hasSunk } from './clearance.ts';
import { BLACK, DAYLIGHT, LOCK_TINTS, TELEPORTER_TINTS, type Tint } from './colours.ts';
import { ease, fraction, scatter, swell } from './curves.ts';
import { Placement } from './placement.ts';
import { SPRITE } from './sprite-atlas.ts';

const root = new Placement();

/** If this side of a solid cell shows, turns `root` to face out of it, and returns the middle of the floor before it. */
function face({ eye, inView, world }: ActorContext, cell: Cell, side: number): Vector | undefined {
  const out = SIDES[side];
  const { x, y } = centreOf(cell);
  const tile = world.terrain.tiles[indexOf(world.terrain, cell) + out.y * world.terrain.width + out.x];
  const facesEye = (eye.x - x) * out.x + (eye.y - y) * out.y > 0.3;
  if (tile !== TILE.floor || !facesEye || !inView(x + out.x * 0.6, y + out.y * 0.6)) return undefined;
  root.stand(x, y, 0, (side * TURN) / 4);
  return { x: x + out.x, y: y + out.y };
}

export function drawDoors(context: ActorContext): void {
  const { eye, world, nearby, models } = context;
  for (const door of nearby.things.door) {
    const age = ageOf(context, nearby.openedAt.get(door) ?? NEVER);
    const depth = isShut(world, door) ? 0 : doorDepth(age, distance(eye, nearestIn(door, eye)));
    for (let side = 0; side < SIDES.length && !hasSunk(depth); side++) {
      const litAt = face(context, door, side);
      if (!litAt) continue;
      models.door.joint.lock.roll = depth * 2;
      models.door.place(root.move(0, -depth, 0)).draw({ tint: LOCK_TINTS[door.lock], dimmest: 0.6, litAt });
    }
  }
}

export function drawCabinets(context: ActorContext): void {
  const { nearby, world, models, sprites, now } = context;
  for (const cabinet of nearby.things.cabinet) {
    const won = world.cabinetsWon.has(cabinet);
    for (let side = 0; side < SIDES.length; side++) {
      const litAt = face(context, cabinet, side);
      if (!litAt) continue;
      models.cabinet
        .place(root)
        .draw({ tint: won ? BLACK : SCREENS[cabinet.game].tint, dimmest: 0.6, litAt });
      // Seen from the front, the cabinet's right is the player's left.
      drawScreen(sprites, root.move(0, 1.08, 0.415).resize(-0.6, 0.6, 1), cabinet.game, won, now.time);
    }
  }
}

export function drawTeleporters(context: ActorContext): void {
  const { inView, world, nearby, models, now } = context;
  for (const pad of nearby.things.teleporter) {
    const { x, y } = centreOf(pad);
    if (!inView(x, y)) continue;
    const pair = Math.floor(world.things.ranks[indexOf(world.terrain, pad)] / 2);
    const tint = TELEPORTER_TINTS[pair % TELEPORTER_TINTS.length];
    const { halo } = models.teleporter.joint;
    halo.yaw = now.time;
    halo.up = 0.12 * Math.sin(now.time * 1.3);
    models.teleporter.place(root.stand(x, y, 0)).draw({ tint, dimmest: 0.5 });
    drawUpdraught(context, x, y, tint);
  }
}

/** In a maze whose treasure must be carried out, the start is marked, and shines once it is taken. */
export function drawExit(context: ActorContext): void {
  const { eye, inView, world, models, sprites } = context;
  const { x, y } = centreOf(world.maze.hunter);
  if (world.maze.goal !== 'carry' || !inView(x, y)) return;
  models.exit.place(root.stand(x, y, 0.005)).draw({ tint: DAYLIGHT, dimmest: 0.5 });
  if (!world.hunter.hasTreasure) return;
  drawUpdraught(context, x, y, DAYLIGHT);
  // A column of daylight, which fades before it can fill the screen.
  const strength = 0.4 * ease(distance({ x, y }, eye), 1.5, 4);
  const height = world.ceilings.at(x, y);
  root.stand(x, y, 0, headingTo(eye, { x, y }));
  if (strength > 0) sprites.ink(SPRITE.streak, DAYLIGHT, strength).panel(root, 0, height / 2, 0.9, height);
}

/** Streaks of light that rise from a ring on the floor. */
function drawUpdraught({ sprites, now }: ActorContext, x: number, y: number, tint: Tint): void {
  sprites.ink(SPRITE.glow, tint, 0.45).halo({ x, y, z: 0.5 }, 1.5, 0, 0.5);
  for (let streak = 0; streak < 14; streak++) {
    const rise = fraction(now.time * (0.4 + 0.3 * scatter(streak)) + scatter(streak + 0.5));
    root.stand(x, y, rise * 1.4, streak * 2.4 + now.time * 0.5).move(0, 0, 0.33);
    const top = { x: root.x, y: root.y, z: root.z + 0.12 + 0.3 * rise };
    sprites.ink(SPRITE.streak, tint, swell(rise, -0.3, 1)).beam(root, top, 0.025);
  }
}

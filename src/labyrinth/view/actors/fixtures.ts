// Draws what is built into the maze: doors, cabinets, teleporters and the way out.
import type { Cell } from '../../../../maze-compiler/maze.ts';
import { TILE } from '../../../../maze-compiler/terrain.ts';
import { distance, headingTo, TURN } from '../../../core/math.ts';
import { isShut } from '../../rules/barriers.ts';
import { NEVER } from '../../rules/body.ts';
import { indexOf, nearestIn, SIDES } from '../../rules/space/grid.ts';
import { drawScreen, SCREENS } from './cabinet-screens.ts';
import { doorDepth, hasSunk } from './clearance.ts';
import { BLACK, DAYLIGHT, LOCK_TINTS, TELEPORTER_TINTS, type Tint } from './colours.ts';
import { ease, fraction, scatter, swell } from './curves.ts';
import { SPRITE } from './sprite-atlas.ts';
import { ageOf, type Studio } from './studio.ts';
import { Transform } from './transform.ts';

const root = new Transform();
const top = new Transform();

/** Whether this side of a solid cell shows. If so, `root` faces out of it and the light is set for it. */
function face({ context, world, look }: Studio, cell: Cell, side: number, tint: Tint): boolean {
  const out = SIDES[side];
  const x = cell.x + 0.5;
  const y = cell.y + 0.5;
  const tile = world.terrain.tiles[indexOf(world.terrain, cell) + out.y * world.terrain.width + out.x];
  const facesEye = (context.eye.x - x) * out.x + (context.eye.y - y) * out.y > 0.3;
  if (tile !== TILE.floor || !facesEye || !context.inView(x + out.x * 0.6, y + out.y * 0.6)) return false;
  root.stand(x, y, 0, (side * TURN) / 4);
  look.at(x + out.x, y + out.y, tint, 0.6);
  return true;
}

export function drawDoors(studio: Studio): void {
  const { context, world, nearby, models, look, solids } = studio;
  for (const door of nearby.doors) {
    const age = ageOf(studio, nearby.openedAt.get(door) ?? NEVER);
    const depth = isShut(world, door)
      ? 0
      : doorDepth(age, distance(context.eye, nearestIn(door, context.eye)));
    for (let side = 0; side < SIDES.length && !hasSunk(depth); side++) {
      if (!face(studio, door, side, LOCK_TINTS[door.lock])) continue;
      models.door.joint.lock.roll = depth * 2;
      solids.add(models.door.place(root.move(0, -depth, 0)), look);
    }
  }
}

export function drawCabinets(studio: Studio): void {
  const { nearby, world, models, look, solids, sprites, now } = studio;
  for (const cabinet of nearby.cabinets) {
    const won = world.cabinetsWon.has(cabinet);
    for (let side = 0; side < SIDES.length; side++) {
      if (!face(studio, cabinet, side, won ? BLACK : SCREENS[cabinet.game].tint)) continue;
      solids.add(models.cabinet.place(root), look);
      // Seen from the front, the cabinet's right is the player's left.
      drawScreen(sprites, root.move(0, 1.08, 0.415).scale(-0.6, 0.6, 1), cabinet.game, won, now.time);
    }
  }
}

export function drawTeleporters(studio: Studio): void {
  const { context, world, nearby, models, look, solids, now } = studio;
  for (const pad of nearby.pads) {
    const x = pad.x + 0.5;
    const y = pad.y + 0.5;
    if (!context.inView(x, y)) continue;
    const pair = Math.floor(world.things.pads.placeOf(indexOf(world.terrain, pad)) / 2);
    const tint = TELEPORTER_TINTS[pair % TELEPORTER_TINTS.length];
    const { halo } = models.teleporter.joint;
    halo.yaw = now.time;
    halo.up = 0.12 * Math.sin(now.time * 1.3);
    solids.add(models.teleporter.place(root.stand(x, y, 0, 0)), look.at(x, y, tint, 0.5));
    drawUpdraught(studio, x, y, tint);
  }
}

/** In a maze whose treasure must be carried out, the start is marked, and shines once it is taken. */
export function drawExit(studio: Studio): void {
  const { context, world, models, look, solids, sprites } = studio;
  const x = world.maze.hunter.x + 0.5;
  const y = world.maze.hunter.y + 0.5;
  if (world.maze.goal !== 'carry' || !context.inView(x, y)) return;
  solids.add(models.exit.place(root.stand(x, y, 0.005, 0)), look.at(x, y, DAYLIGHT, 0.5));
  if (!world.hunter.hasTreasure) return;
  drawUpdraught(studio, x, y, DAYLIGHT);
  // A column of daylight, which fades before it can fill the screen.
  const strength = 0.4 * ease(distance(root.stand(x, y, 0, 0), context.eye), 1.5, 4);
  const height = context.ceilingAt(x, y);
  root.yaw(headingTo(context.eye, root));
  if (strength > 0) sprites.ink(SPRITE.streak, DAYLIGHT, strength).panel(root, 0, height / 2, 0.9, height);
}

/** Streaks of light that rise from a ring on the floor. */
function drawUpdraught({ sprites, now }: Studio, x: number, y: number, tint: Tint): void {
  sprites.ink(SPRITE.glow, tint, 0.45).halo(root.stand(x, y, 0.5, 0), 1.5, 0, 0.5);
  for (let streak = 0; streak < 14; streak++) {
    const rise = fraction(now.time * (0.4 + 0.3 * scatter(streak)) + scatter(streak + 0.5));
    root.stand(x, y, rise * 1.4, streak * 2.4 + now.time * 0.5).move(0, 0, 0.33);
    sprites
      .ink(SPRITE.streak, tint, swell(rise, -0.3, 1))
      .beam(root, top.copy(root).move(0, 0.12 + 0.3 * rise, 0), 0.025);
  }
}

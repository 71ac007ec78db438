// Draws the ship with its flames, its shield and its sight.
import { TURN, type Vector } from '../../../core/math.ts';
import type { ArcadeStage } from '../../kit/stage.ts';
import { place } from '../rules/polygon.ts';
import type { Ship, State } from '../rules/state.ts';
import type { Art } from './art.ts';
import { GOLD, IVORY, POWER_COLOURS } from './palette.ts';
import { forEachPose, type Pose } from './poses.ts';

/** Where each flame leaves the hull, which way, and how large it is. */
const NOZZLES = [
  { engine: 'main', x: -10, y: 0, angle: TURN / 2, scale: 1.1 },
  { engine: 'reverse', x: 3, y: 10, angle: 0.25, scale: 0.55 },
  { engine: 'reverse', x: 3, y: -10, angle: -0.25, scale: 0.55 },
  { engine: 'left', x: 15, y: 4, angle: TURN / 4, scale: 0.45 },
  { engine: 'right', x: 15, y: -4, angle: -TURN / 4, scale: 0.45 },
] as const;

/** The shield shrinks over this many last ticks, as a warning. */
const SHIELD_FADE_TICKS = 60;

/** Returns what draws the ship as it stood `lag` seconds before the latest tick. */
export function createShipView(stage: ArcadeStage, art: Art, state: State): (lag: number) => void {
  const point: Vector = { x: 0, y: 0 };

  function drawShip(pose: Pose, ship: Ship): void {
    const { x, y, angle } = pose;
    const tint = ship.tridentTicks > 0 ? POWER_COLOURS.trident : IVORY;
    for (let dot = 1; dot <= 6; dot++) {
      const reach = 26 + dot * 19;
      const look = { scale: 0.055, tint, alpha: 0.7 - dot * 0.09 };
      art.disc.draw(x + Math.cos(angle) * reach, y + Math.sin(angle) * reach, look);
    }
    art.halo.draw(x, y, { scale: 1.7, tint: GOLD, alpha: 0.35, glow: 1 });
    for (const nozzle of NOZZLES) {
      if (!ship.burning[nozzle.engine] || state.outcome !== 'playing') continue;
      place(pose, nozzle, point);
      const scaleX = 1 + 0.2 * Math.sin(stage.time * 53);
      art.flame.draw(point.x, point.y, {
        angle: angle + nozzle.angle,
        scale: nozzle.scale,
        scaleX,
        glow: 0.6,
      });
    }
    art.ship.draw(x, y, { angle });
    if (ship.safeTicks > 0) drawShield(pose, Math.min(1, ship.safeTicks / SHIELD_FADE_TICKS));
  }

  function drawShield({ x, y }: Pose, strength: number): void {
    const tint = POWER_COLOURS.aegis;
    const radius = 28 + 10 * strength;
    art.ring.draw(x, y, { scale: radius / 30, tint, alpha: 0.25 + 0.55 * strength, glow: 1 });
    for (let star = 0; star < 3; star++) {
      const angle = stage.time * 3 + (star * TURN) / 3;
      const look = { scale: 0.35 * strength, tint, glow: 1, flash: 0.5 };
      art.star.draw(x + Math.cos(angle) * radius, y + Math.sin(angle) * radius, look);
    }
  }

  return (lag) => {
    if (state.lives > 0) forEachPose(state.ship, 150, state.outcome === 'playing' ? lag : 0, drawShip);
  };
}

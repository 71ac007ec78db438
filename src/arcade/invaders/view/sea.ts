// Draws one frame of the sea: its floor, the bunkers, and all that swims, sinks or sails.
import { clamp } from '../../../core/math.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import { settings } from '../../../platform/settings.ts';
import type { Sprite } from '../../kit/sprite.ts';
import type { ArcadeStage } from '../../kit/stage.ts';
import { halfHeight, halfWidth } from '../rules/shape.ts';
import { canFire } from '../rules/ship.ts';
import type { Enemy, Entity, State } from '../rules/state.ts';
import { FIELD } from '../rules/tuning.ts';
import type { Art } from './art.ts';
import { FOAM, GOLD, GROUT, IVORY, POWER_COLOURS, VENOM_GREEN } from './palette.ts';
import { WAVES_PER_DEPTH } from './seabed.ts';

/** When things last happened, in the stage's time, for the animations that follow them. */
export class Moments {
  readonly struck = new WeakMap<Entity, number>();
  dropped = -Infinity;
  stepped = -Infinity;
  fired = -Infinity;
  waveBegan = -Infinity;
}

/** An enemy with more lives than this shows them in a bar. */
const MOST_SHELLS = 3;

/** Returns what draws the sea as it stood `lag` seconds before the latest tick. */
export function createSea(
  stage: ArcadeStage,
  art: Art,
  state: State,
  moments: Moments,
): (lag: number) => void {
  /** Falls from 1, at that moment, to 0 `seconds` later. */
  const fading = (moment = -Infinity, seconds: number): number =>
    clamp(1 - (stage.time - moment) / seconds, 0, 1);
  const flashOf = (entity: Entity, seconds: number): number =>
    fading(moments.struck.get(entity), seconds) * settings.value.flashes;

  function drawEnemy(enemy: Enemy, lag: number): void {
    const marching = enemy.flight === 'marching';
    const x = enemy.x - enemy.vx * lag;
    const y = enemy.y - enemy.vy * lag - (marching ? state.tuning.drop * fading(moments.dropped, 0.12) : 0);
    const squash = 0.08 * fading(moments.stepped, 0.16) + 0.2 * fading(moments.struck.get(enemy), 0.15);
    const scale = 1 - fading(moments.waveBegan + enemy.slot.x / 1800, 0.25) ** 2;
    const angle = marching ? Math.sin(stage.time * 2.2 + enemy.slot.x / 90) * 0.05 : -enemy.vx / 420;
    if (enemy.flight === 'diving') art.halo.draw(x, y, { scale: 1.7, tint: FOAM, alpha: 0.6, glow: 1 });
    const look = { scale, scaleX: 1 + squash, scaleY: 1 - squash, angle, flash: flashOf(enemy, 0.15) };
    art.spriteOf(enemy.shape, enemy.lives).draw(x, y, look);
    if (enemy.fullLives <= MOST_SHELLS) return;
    const [left, top, width] = [x - halfWidth(enemy) / 2, y - halfHeight(enemy) - 16, halfWidth(enemy)];
    art.square.fill(left - 2, top - 2, width + 4, 11, { tint: GROUT });
    art.square.fill(left, top, (width * enemy.lives) / enemy.fullLives, 7, { tint: POWER_COLOURS.life });
  }

  function drawMissile(missile: Entity, lag: number): void {
    const { x, side, vy } = missile;
    const y = missile.y - vy * lag;
    const tint = side === 'ally' ? GOLD : VENOM_GREEN;
    const tail = Math.min(Math.abs(vy) * 0.14, side === 'ally' ? state.ship.y - y : Infinity);
    art.beam.line(x, y, x, y - Math.sign(vy) * tail, 14, { tint, alpha: 0.5, glow: 1 });
    art.halo.draw(x, y, { scaleX: 0.5 + missile.shape.columns / 8, tint, alpha: 0.7, glow: 1 });
    art.spriteOf(missile.shape, 1).draw(x, y);
  }

  function drawShip(lag: number): void {
    const { ship, powers } = state;
    const x = ship.x - ship.vx * lag;
    const y = ship.y + Math.sin(stage.time * 2.6) * 1.5 + 4 * fading(moments.fired, 0.14);
    art.halo.draw(x, y, { scaleX: 2.4, scaleY: 1.6, tint: GOLD, alpha: 0.3, glow: 1 });
    const angle = ship.vx / 4500 + Math.sin(stage.time * 1.9) * 0.025;
    art.spriteOf(ship.shape, 1).draw(x, y, { angle, flash: flashOf(ship, 0.6) });
    if (canFire(ship)) art.star.draw(x, y - 26, { scale: 0.36, angle: stage.time, tint: IVORY, glow: 1 });
    drawTimer(x, ship.y + 32, powers.trident, POWER_COLOURS.trident);
    drawTimer(x, ship.y + 40, powers.wind, POWER_COLOURS.wind);
  }

  function drawTimer(x: number, y: number, ticks: number, tint: number): void {
    if (ticks === 0) return;
    const width = (70 * ticks * TICK_SECONDS) / state.tuning.giftSeconds;
    art.square.fill(x - width / 2 - 2, y - 2, width + 4, 9, { tint: GROUT });
    art.square.fill(x - width / 2, y, width, 5, { tint });
  }

  /** The water deepens as the voyage goes on. New water rolls in from the top between two waves. */
  function drawFloor(): void {
    const { tuning, wave, since } = state;
    const floorOf = (number: number): Sprite =>
      art.seabeds[Math.floor((Math.min(number, tuning.waves.length) - 1) / WAVES_PER_DEPTH)];
    const front = Math.min(1, since.cleared * TICK_SECONDS) * FIELD.height;
    floorOf(wave + 1).crop(0, 0, FIELD.width, front, 0, 0);
    floorOf(wave).crop(0, front, FIELD.width, FIELD.height - front, 0, front);
  }

  return (lag) => {
    const { mystery } = state;
    drawFloor();
    state.bunkers.forEach((bunker, i) =>
      art.bunkers[i].draw(bunker.x, bunker.y, { flash: flashOf(bunker, 0.5) }),
    );
    for (const enemy of state.enemies) if (enemy.flight !== 'diving') drawEnemy(enemy, lag);
    for (const enemy of state.enemies) if (enemy.flight === 'diving') drawEnemy(enemy, lag);
    if (state.ship.lives > 0) drawShip(lag);
    if (state.outcome !== 'playing') return;
    if (mystery) {
      const [x, angle] = [mystery.x - mystery.vx * lag, Math.sin(stage.time * 7) * 0.06];
      art.halo.draw(x, mystery.y, { scaleX: 2.6, tint: GOLD, alpha: 0.5, glow: 1 });
      art.spriteOf(mystery.shape, 1).draw(x, mystery.y, { angle });
    }
    for (const { x, y, vy, power, shape } of state.gifts) {
      art.disc.draw(x, y - vy * lag, { tint: GROUT, alpha: 0.6 });
      art.ring.draw(x, y - vy * lag, { scale: 1.05, tint: POWER_COLOURS[power], glow: 1 });
      art.spriteOf(shape, 1).draw(x, y - vy * lag, { angle: Math.sin(stage.time * 4 + x) * 0.2 });
    }
    for (const missile of state.missiles) drawMissile(missile, lag);
  };
}

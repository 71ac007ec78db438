// Draws all that flies but the ship: asteroids as constellations, shots, the saucer and gifts.
import { clamp, length, type Vector } from '../../../core/math.ts';
import { mix, WHITE, type Colour } from '../../kit/drawing.ts';
import { Quad } from '../../kit/quad.ts';
import type { ArcadeStage } from '../../kit/stage.ts';
import { place } from '../rules/polygon.ts';
import type { Body, Gift, Shot, State } from '../rules/state.ts';
import { isShower } from '../rules/waves.ts';
import type { Art } from './art.ts';
import { GOLD, HOSTILE, IVORY, NIGHT, POWER_COLOURS, waveColours } from './palette.ts';
import { forEachPose, type Pose } from './poses.ts';

/** A gift shrinks and dims, and a shot fades, over this many last ticks. */
const GIFT_FADE_TICKS = 150;
const SHOT_FADE_TICKS = 10;

export function asteroidColour({ wave, tuning }: State, asteroid: Body): Colour {
  const [large, small] = waveColours(wave);
  const share = (asteroid.size - tuning.minimumSize) / (tuning.asteroidSize - tuning.minimumSize);
  return mix(small, large, clamp(share, 0, 1));
}

/** Returns what draws the sky as it stood `lag` seconds before the latest tick. */
export function createSky(stage: ArcadeStage, art: Art, state: State): (lag: number) => void {
  const hub: Vector = { x: 0, y: 0 };
  const from: Vector = { x: 0, y: 0 };
  const to: Vector = { x: 0, y: 0 };
  const face = new Quad().dip({ alpha: 0.9 });
  const crease = new Quad().dip({ alpha: 0.4, glow: 1 });
  const edge = new Quad().dip({ glow: 1 });
  const star = new Quad().dip({ glow: 0.6 });

  function drawStar(at: Vector, size: number): void {
    star.x = at.x;
    star.y = at.y;
    star.shape(size, size, 0);
    art.star.put(star);
  }

  function drawAsteroid(pose: Pose, asteroid: Body): void {
    const { outline, size } = asteroid;
    const colour = asteroidColour(state, asteroid);
    crease.tint = edge.tint = colour;
    star.tint = mix(colour, WHITE, 0.7);
    if (isShower(state)) {
      const look = { tint: colour, alpha: 0.55, glow: 1 };
      art.tail.line(pose.x, pose.y, pose.x - asteroid.vx * 0.9, pose.y - asteroid.vy * 0.9, size * 1.7, look);
    }
    // The faces meet off centre, and each is as light as it faces the top left.
    place(pose, outline[0], hub);
    hub.x = pose.x + (hub.x - pose.x) * 0.25;
    hub.y = pose.y + (hub.y - pose.y) * 0.25;
    for (let i = 0; i < outline.length; i++) {
      place(pose, outline[i], from);
      place(pose, outline[(i + 1) % outline.length], to);
      const facing = (to.x - from.x - (to.y - from.y)) / length(to.x - from.x, to.y - from.y);
      face.tint = mix(NIGHT, colour, 0.44 + facing * 0.24);
      art.facet.triangle(hub, from, to, face);
    }
    for (let i = 0; i < outline.length; i++) {
      place(pose, outline[i], from);
      place(pose, outline[(i + 1) % outline.length], to);
      art.beam.put(crease.span(hub, from, 6));
      art.beam.put(edge.span(from, to, 14));
      // A corner's own place sets the beat of its twinkle.
      drawStar(
        from,
        (10 + size / 4.4) * (i % 3 ? 0.8 : 1.35) + 2.5 * Math.sin(stage.time * 3 + outline[i].x),
      );
    }
    drawStar(hub, size / 3);
  }

  function drawBolt({ x, y }: Pose, shot: Shot, tint: Colour, scale: number): void {
    const alpha = Math.min(1, shot.ticksLeft / SHOT_FADE_TICKS);
    const tail = 0.09 + 24 / (length(shot.vx, shot.vy) + 60);
    art.tail.line(x, y, x - shot.vx * tail, y - shot.vy * tail, 8, { tint, alpha, glow: 1 });
    art.halo.draw(x, y, { scale, tint, alpha, glow: 1 });
    art.disc.draw(x, y, { scale: scale / 5, tint: IVORY, alpha });
  }

  const drawShot = (pose: Pose, shot: Shot): void => drawBolt(pose, shot, GOLD, 0.5);
  const drawSaucerShot = (pose: Pose, shot: Shot): void => drawBolt(pose, shot, HOSTILE, 0.65);

  function drawSaucer({ x, y }: Pose, saucer: Body & { reloadTicks: number }): void {
    art.halo.draw(x, y, { scaleX: 1.8, scaleY: 1.2, tint: HOSTILE, alpha: 0.5, glow: 1 });
    art.saucer.draw(x, y, { angle: (saucer.vy * Math.sign(saucer.vx)) / 400 });
    // Its eye flares as it is about to fire.
    const charge = 1 - saucer.reloadTicks / 30;
    if (charge > 0) art.star.draw(x, y - 8, { scale: charge, angle: charge * 2, tint: IVORY, glow: 1 });
  }

  function drawGift({ x, y }: Pose, gift: Gift): void {
    const alpha = Math.min(1, 0.25 + gift.ticksLeft / GIFT_FADE_TICKS);
    const ripple = (stage.time * 1.2) % 1;
    const tint = POWER_COLOURS[gift.power];
    art.ring.draw(x, y, { scale: 0.6 + ripple * 0.7, tint, alpha: alpha * (1 - ripple), glow: 1 });
    art[gift.power].draw(x, y, { scale: 0.6 + alpha * 0.4, alpha });
  }

  return (lag) => {
    // A comet's tail may still show when its head has left by the edge.
    const margin = isShower(state) ? 150 : 12;
    for (const asteroid of state.asteroids) forEachPose(asteroid, asteroid.size + margin, lag, drawAsteroid);
    if (state.outcome !== 'playing') return;
    for (const gift of state.gifts) forEachPose(gift, 40, lag, drawGift);
    if (state.saucer) forEachPose(state.saucer, 40, lag, drawSaucer);
    for (const shot of state.shots) forEachPose(shot, 30, lag, drawShot);
    for (const shot of state.saucerShots) forEachPose(shot, 30, lag, drawSaucerShot);
  };
}

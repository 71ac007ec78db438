// The marks that announce each attack. Each covers just what the attack will hurt.
import { length, TURN } from '../../../core/math.ts';
import { ticksIn } from '../../../core/time.ts';
import { axeBlowTick } from '../rules/chase.ts';
import { type Duel, LAYER } from '../rules/duel.ts';
import { GLAZE } from './art/glazes.ts';
import { MARK_RADIUS, type Props } from './art/props.ts';

const CHEVRON_GAP = 30;
const MAX_CHEVRONS = 30;

export function drawWarnings(duel: Duel, props: Props, time: number): void {
  const { boss, tuning } = duel;
  const woundUp = 1 - boss.windUp / ticksIn(tuning.windUpSeconds[boss.phase]);
  if (boss.axe >= 0 && boss.axe < axeBlowTick(duel)) {
    drawTarget(props, boss.target.x, boss.target.y, tuning.axeRadius, boss.axe / axeBlowTick(duel));
  }
  if (boss.axe >= axeBlowTick(duel)) {
    const alpha = Math.min(1, 1.5 - (boss.axe - axeBlowTick(duel)) / 40);
    props.crack.draw(boss.target.x, boss.target.y, { scale: 1.2, tint: GLAZE.black, alpha });
  }
  for (const { x, y, ticksLeft } of duel.stones) {
    drawTarget(
      props,
      x,
      y,
      tuning.stoneRadius,
      Math.max(0, 1 - ticksLeft / ticksIn(tuning.stoneFallSeconds)),
    );
  }
  if (boss.state === 'bounce') drawPath(duel, props, time, woundUp);
  if (boss.state === 'shoot' && boss.windUp > 0) {
    // Embers are drawn in along the twelve lines that the shots will take.
    const count = 360 / tuning.shotDegrees;
    const radius = 110 - 75 * woundUp;
    for (let ember = 0; ember < count; ember++) {
      const angle = boss.heading + (TURN * ember) / count;
      const look = { angle: angle + Math.PI, scale: 0.3 + woundUp / 2, alpha: Math.min(1, woundUp * 3) };
      props.shot.draw(boss.x + Math.cos(angle) * radius, boss.y + Math.sin(angle) * radius, look);
    }
  }
  if (boss.state === 'minions' && boss.windUp > 0) {
    props.crack.draw(boss.x, boss.y, { scale: 2 * woundUp, scaleY: 0.7, tint: GLAZE.red });
  }
  for (const { x, y, state, heading, ticks } of duel.minions) {
    if (state === 'rise')
      props.crack.draw(x, y, { scale: Math.min(0.6, ticks / 16), scaleY: 0.7, tint: GLAZE.red });
    if (state !== 'coil') continue;
    for (let chevron = 1; chevron <= Math.min(5, ticks / 3); chevron++) {
      const away = (chevron * tuning.minionLungeSpeed * tuning.minionLungeSeconds) / 5;
      props.chevron.draw(x + Math.cos(heading) * away, y + Math.sin(heading) * away, {
        angle: heading,
        scale: 0.45,
      });
    }
  }
}

/** Over the Minotaur at (x, y): a mark while he winds up, and stars while he is open to attack. */
export function drawMood({ boss }: Duel, props: Props, x: number, y: number, time: number): void {
  if (boss.windUp > 0) props.alert.draw(x, Math.max(props.alert.height, y - 145));
  if (boss.state !== 'idle') return;
  const head = x + Math.sign(Math.cos(boss.heading)) * 26;
  for (let star = 0; star < 3; star++) {
    const angle = time * 6 + (star * TURN) / 3;
    props.star.draw(head + Math.cos(angle) * 30, y - 118 + Math.sin(angle) * 8, { angle });
  }
}

/** While the Minotaur is beyond a view so wide that starts at `left`: his badge at its edge, and a mark as he winds up. */
export function drawBearing({ boss }: Duel, props: Props, left: number, width: number): void {
  const side = boss.x < left ? -1 : boss.x > left + width ? 1 : 0;
  if (side === 0 || boss.health === 0) return;
  const x = left + width / 2 + side * (width / 2 - 42);
  props.chevron.draw(x + side * 28, boss.y, { scaleX: side });
  props.badge.draw(x, boss.y);
  props.bull.draw(x - 1, boss.y + 8);
  if (boss.windUp > 0) props.alert.draw(x, boss.y - 32);
}

/** A ring that fills as the blow nears. */
function drawTarget(props: Props, x: number, y: number, radius: number, share: number): void {
  const scale = radius / MARK_RADIUS;
  props.disc.draw(x, y, { scale: scale * share, tint: GLAZE.red, alpha: 0.35 + 0.4 * share });
  props.ring.draw(x, y, { scale, angle: share, tint: GLAZE.white });
}

const probe = { x: 0, y: 0, halfWidth: 0, halfHeight: 0 };

/** Chevrons run along the current leg of a charge, as far as the next wall. */
function drawPath({ boss, collider }: Duel, props: Props, time: number, share: number): void {
  const cos = Math.cos(boss.heading);
  const sin = Math.sin(boss.heading);
  Object.assign(probe, { x: boss.x, y: boss.y, halfWidth: boss.halfWidth, halfHeight: boss.halfHeight });
  let step = (time * 90) % CHEVRON_GAP;
  for (let chevron = 0; chevron < MAX_CHEVRONS * share; chevron++, step = CHEVRON_GAP) {
    const { horizontal, vertical } = collider.move(probe, cos, sin, step, LAYER.none);
    if (horizontal || vertical) break;
    const alpha = Math.min(0.9, length(probe.x - boss.x, probe.y - boss.y) / 60);
    props.chevron.draw(probe.x, probe.y, { angle: boss.heading, alpha });
  }
}

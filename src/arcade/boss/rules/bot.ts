// The duel's bot. It reads the same warnings as a player, weighs the nine ways to move by where each
// leads over the next half second, and dashes when none is safe. It thinks ten times a second.
import { cos, distance, length, sin, type Vector } from '../../../core/math.ts';
import type { Bot } from '../../../core/rules.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import { axeBlowTick } from './chase.ts';
import { canHurtBoss, isHeroSafe } from './damage.ts';
import { type Command, type Duel, LAYER, type Mover } from './duel.ts';
import { canParry, gapTo, swordReach } from './sword.ts';

const THINK_TICKS = 6;
/** The moments ahead, in seconds, at which each way is checked. */
const MOMENTS = [0.08, 0.16, 0.28, 0.45];
/** Standing in harm's way is as bad as being this many pixels from where it wants to be. */
const DANGER_COST = 400;
/** It also dashes toward a goal that is this far off, when nothing is flying. */
const DASH_GAP = 130;
const WAYS = [0, -1, 1].flatMap((x) => [0, -1, 1].map((y) => ({ x, y })));

export function createDuelBot(): Bot<Duel, Command> {
  let way = WAYS[0];
  let ticks = 0;
  return (duel) => {
    let dash = false;
    if (ticks++ % THINK_TICKS === 0) {
      const goal = chooseGoal(duel);
      const costs = WAYS.map((each) => costOf(duel, each, goal));
      way = WAYS[costs.indexOf(Math.min(...costs))];
      const trapped = !isHeroSafe(duel) && dangerAt(duel, placeAfter(duel, way, MOMENTS[1]), MOMENTS[1]) >= 1;
      const late =
        duel.boss.state !== 'bounce' &&
        duel.shots.length === 0 &&
        distance(duel.hero, goal.at) > goal.range + DASH_GAP;
      dash = trapped || late;
    }
    return { x: way.x, y: way.y, dash, swing: hasTarget(duel) };
  };
}

interface Goal {
  readonly at: Vector;
  /** How far from it to stay. */
  readonly range: number;
}

function chooseGoal(duel: Duel): Goal {
  const { boss, hero, tuning } = duel;
  const prize = duel.loot.find(({ kind }) => kind !== 'wine' || hero.hearts < tuning.heroHearts);
  if (prize) return { at: prize, range: 0 };
  const minion = duel.minions.find((each) => gapTo(duel, each) < gapTo(duel, boss));
  if (minion) return { at: minion, range: swordReach(duel) * 0.8 };
  const keepAway = boss.state === 'shoot' || (boss.state === 'bounce' && boss.bounce.count > 0);
  return { at: boss, range: keepAway ? 200 : boss.halfWidth + swordReach(duel) * 0.8 };
}

function costOf(duel: Duel, way: Vector, goal: Goal): number {
  let cost = Math.abs(distance(placeAfter(duel, way, MOMENTS[1]), goal.at) - goal.range);
  for (const seconds of MOMENTS)
    cost += DANGER_COST * dangerAt(duel, placeAfter(duel, way, seconds), seconds);
  return cost;
}

function placeAfter({ collider, hero, tuning }: Duel, way: Vector, seconds: number): Vector {
  const speed = tuning.heroSpeed / (length(way.x, way.y) || 1);
  const { dx, dy } = collider.query(hero, way.x * speed, way.y * speed, seconds, LAYER.boss);
  return { x: hero.x + dx, y: hero.y + dy };
}

/** 1 or more where something would hurt at that moment; a little where it would be close. */
function dangerAt(duel: Duel, place: Vector, seconds: number): number {
  const { boss, tuning } = duel;
  let danger = 0;
  const fear = (x: number, y: number, radius: number, weight = 1): void => {
    const gap = length(x - place.x, y - place.y) - radius;
    danger += weight * (gap < 0 ? 1 : Math.max(0, 0.2 - gap / 100));
  };
  const fearCharge = (mover: Mover, reach: number, radius: number): void =>
    fear(mover.x + cos(mover.heading) * reach, mover.y + sin(mover.heading) * reach, radius);
  /** A blow that is still far off is a reason to walk away, not to dash. */
  const urgency = (ticksLeft: number): number => (ticksLeft * TICK_SECONDS <= seconds ? 1 : 0.3);

  for (const shot of duel.shots)
    if (!shot.returned) fear(shot.x + shot.vx * seconds, shot.y + shot.vy * seconds, 22);
  for (const stone of duel.stones) fear(stone.x, stone.y, tuning.stoneRadius + 4, urgency(stone.ticksLeft));
  for (const minion of duel.minions) {
    if (minion.state === 'lunge') fearCharge(minion, tuning.minionLungeSpeed * seconds, 28);
  }
  if (boss.state === 'bounce') fearCharge(boss, boss.windUp > 0 ? 0 : boss.bounce.speed * seconds, 50);
  const untilBlow = axeBlowTick(duel) - boss.axe;
  if (boss.axe >= 0 && untilBlow > 0)
    fear(boss.target.x, boss.target.y, tuning.axeRadius + 4, urgency(untilBlow));
  return danger;
}

function hasTarget(duel: Duel): boolean {
  const inReach = (target: Mover): boolean => gapTo(duel, target) < swordReach(duel);
  return (
    (canHurtBoss(duel.boss) && inReach(duel.boss)) ||
    duel.minions.some(inReach) ||
    duel.shots.some((shot) => canParry(duel, shot) && inReach(shot))
  );
}

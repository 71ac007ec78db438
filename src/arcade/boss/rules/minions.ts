// The Minotaur's serpents: each rises from the floor, crawls near, coils as a warning, and lunges.
import { cos, distance, headingTo, sin, TURN } from '../../../core/math.ts';
import { overlaps } from '../../../core/tile-collider.ts';
import { ticksIn } from '../../../core/time.ts';
import { woundHero } from './damage.ts';
import { createMover, type Duel, emit, LAYER, type Minion, type MinionState } from './duel.ts';
import { dropLoot } from './loot.ts';
import { advance, slide, walkToward } from './movement.ts';

/** How far from the Minotaur they rise. */
const CALL_DISTANCE = 90;
/** How far to the side of the hero they head, as a share of their range. */
const FLANK_SHARE = 0.9;

export function callMinions(duel: Duel): void {
  const { boss, tuning, minions, collider } = duel;
  for (let called = 0; called < tuning.minionsCalled && minions.length < tuning.maxMinions; called++) {
    const heading = boss.heading + (TURN * (called + 0.5)) / tuning.minionsCalled;
    const minion: Minion = {
      ...createMover(boss, 12, 8, LAYER.none),
      heading,
      flank: duel.random.between(0, TURN),
      state: 'rise',
      ticks: 0,
      health: tuning.minionHealth,
    };
    collider.move(minion, cos(heading), sin(heading), CALL_DISTANCE, LAYER.none);
    minion.lastX = minion.x;
    minion.lastY = minion.y;
    minions.push(minion);
    emit(duel, 'minionRises', minion);
  }
}

/** Returns whether the minion lives on. */
export function stepMinion(duel: Duel, minion: Minion): boolean {
  const { hero, tuning } = duel;
  if (minion.health <= 0) {
    const wine = hero.hearts < tuning.heroHearts && duel.random.chance(tuning.wineChance);
    dropLoot(duel, wine ? 'wine' : 'coin', minion);
    duel.tally.minions++;
    emit(duel, 'minionDies', minion, tuning.pointsPerMinion);
    return false;
  }
  minion.sinceHurt++;
  minion.ticks++;
  slide(duel, minion);
  const next = act(duel, minion);
  if (next !== minion.state) minion.ticks = 0;
  minion.state = next;
  return true;
}

const goal = { x: 0, y: 0 };

/** Each makes for its own side of the hero, so they spread out without having to look at each other. */
function crawl(duel: Duel, minion: Minion): void {
  const { hero, boss, tuning } = duel;
  goal.x = hero.x + cos(minion.flank) * tuning.minionRange * FLANK_SHARE;
  goal.y = hero.y + sin(minion.flank) * tuning.minionRange * FLANK_SHARE;
  walkToward(duel, minion, goal, tuning.minionSpeed[boss.phase]);
}

/** Plays one tick of the minion's state, and returns the state that it is in afterwards. */
function act(duel: Duel, minion: Minion): MinionState {
  const { hero, tuning } = duel;
  switch (minion.state) {
    case 'rise':
      return minion.ticks < ticksIn(tuning.minionRiseSeconds) ? 'rise' : 'crawl';
    case 'crawl':
      crawl(duel, minion);
      if (distance(minion, hero) > tuning.minionRange) return 'crawl';
      minion.heading = headingTo(minion, hero);
      emit(duel, 'minionCoils', minion);
      return 'coil';
    case 'coil':
      return minion.ticks < ticksIn(tuning.minionCoilSeconds) ? 'coil' : 'lunge';
    case 'lunge':
      advance(duel, minion, tuning.minionLungeSpeed, LAYER.none);
      if (overlaps(minion, hero) && woundHero(duel, minion)) return 'rest';
      return minion.ticks < ticksIn(tuning.minionLungeSeconds) ? 'lunge' : 'rest';
    case 'rest':
      return minion.ticks < ticksIn(tuning.minionRestSeconds) ? 'rest' : 'crawl';
  }
}

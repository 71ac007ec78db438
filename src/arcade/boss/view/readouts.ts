// The duel's HUD, and the Minotaur's health bar on the foot of the vase.
import { approach } from '../../../core/math.ts';
import { formatClock, TICK_SECONDS } from '../../../core/time.ts';
import { say } from '../../../platform/language.ts';
import type { Hud } from '../../kit/hud.ts';
import type { ArcadeStage } from '../../kit/stage.ts';
import { ARCADE_WORDS } from '../../kit/words.ts';
import type { Duel } from '../rules/duel.ts';
import { PHASES } from '../rules/minotaur.ts';
import { WORDS } from '../words.ts';
import { GLAZE } from './art/glazes.ts';
import { HEART, type Props } from './art/props.ts';

/** Returns what brings the HUD up to date. */
export function addReadouts(hud: Hud, duel: Duel, best: number | undefined): () => void {
  const { timeLimit, bossHealth } = duel.tuning;
  const timed = timeLimit < Infinity;
  const hearts = hud.icons('left', 'lives', ARCADE_WORDS.lives, HEART);
  const score = hud.text('left', timed ? 'goal' : 'score', timed ? ARCADE_WORDS.goal : ARCADE_WORDS.score);
  if (best !== undefined && !timed) hud.text('right', 'best', ARCADE_WORDS.best)(best);
  const health = hud.text('right', 'boss', WORDS.minotaur);
  const time = hud.text('right', 'time', ARCADE_WORDS.time);
  return () => {
    const seconds = Math.floor(duel.ticks * TICK_SECONDS);
    hearts(duel.hero.hearts);
    score(timed ? say(WORDS.shortGoal) : duel.score);
    health(`${Math.ceil((100 * duel.boss.health) / bossHealth)}%`);
    time(formatClock(timed ? timeLimit - seconds : seconds));
  };
}

/** It stays in view as the camera pans. Its left end and its width are shares of the view's width. */
const BAR = { left: 5 / 24, top: 513, width: 5 / 8, height: 14 };

/** Returns what draws the bar. A pale stretch lingers to show what the last hits took. */
export function createHealthBar(stage: ArcadeStage, duel: Duel, props: Props): (seconds: number) => void {
  const { top, height } = BAR;
  let lingering = 1;
  return (seconds) => {
    const left = stage.camera.x + BAR.left * stage.view.width;
    const width = BAR.width * stage.view.width;
    const fill = (share: number, margin: number, tint: number): void =>
      props.bar.fill(left - margin, top - margin, width * share + 2 * margin, height + 2 * margin, { tint });
    const share = duel.boss.health / duel.tuning.bossHealth;
    if (duel.boss.sinceHurt > 30) lingering = approach(lingering, share, seconds / 4);
    fill(1, 4, GLAZE.clay);
    fill(1, 2.5, GLAZE.black);
    fill(lingering, 0, GLAZE.white);
    fill(share, 0, 0xc8342a);
    for (let phase = 1; phase < PHASES; phase++) {
      props.bar.fill(left + (width * phase) / PHASES - 1, top - 3, 2, height + 6, { tint: GLAZE.clay });
    }
    props.badge.draw(left - 26, top + 3);
    props.bull.draw(left - 27, top + 11);
  };
}

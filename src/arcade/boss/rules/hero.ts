// The hero: walking in eight directions, and the dash that nothing can hurt.
import { atan2 } from '../../../core/math.ts';
import { ticksIn } from '../../../core/time.ts';
import { type Command, type Duel, emit, LAYER } from './duel.ts';
import { advance, slide } from './movement.ts';
import { startSwing, sweepSword } from './sword.ts';

export function isDashing({ hero, tuning }: Duel): boolean {
  return hero.sinceDash < ticksIn(tuning.dashSeconds);
}

export function canDash({ hero, tuning }: Duel): boolean {
  return hero.sinceDash >= ticksIn(tuning.dashEverySeconds * (hero.sandals ? tuning.sandalsFactor : 1));
}

export function stepHero(duel: Duel, command: Command): void {
  const { hero, tuning } = duel;
  hero.sinceHurt++;
  hero.sinceDash++;
  hero.sinceSwing++;
  if (command.dash) hero.dashWanted = ticksIn(tuning.bufferSeconds);
  if (command.swing) hero.swingWanted = ticksIn(tuning.bufferSeconds);
  const walking = command.x !== 0 || command.y !== 0;
  if (walking && !isDashing(duel)) hero.heading = atan2(command.y, command.x);

  if (hero.dashWanted-- > 0 && canDash(duel)) {
    hero.dashWanted = hero.sinceDash = 0;
    hero.vx = hero.vy = 0;
    emit(duel, 'dash', hero);
  }
  // A dash goes through the Minotaur, so that he can never corner the hero.
  if (isDashing(duel)) advance(duel, hero, tuning.dashSpeed, LAYER.none);
  else if (walking) advance(duel, hero, tuning.heroSpeed, LAYER.boss);
  slide(duel, hero);

  if (hero.swingWanted-- > 0 && hero.sinceSwing >= ticksIn(tuning.swingEverySeconds)) startSwing(duel);
  if (hero.sinceSwing < ticksIn(tuning.swingSeconds)) sweepSword(duel);
}

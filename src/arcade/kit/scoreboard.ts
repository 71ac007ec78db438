// The part of the HUD that games of score and lives have in common. In a cabinet's challenge, the
// record gives way to the goal and the clock.
import { formatClock } from '../../core/time.ts';
import { CHALLENGE, type Setup } from '../../platform/game.ts';
import type { Drawing } from './drawing.ts';
import type { Hud, Readout } from './hud.ts';
import { ARCADE_WORDS } from './words.ts';

export class Scoreboard {
  readonly showChain: Readout;
  readonly showLives: Readout<number>;
  readonly showWave: Readout;
  private readonly score: Readout;
  private readonly best: Readout;
  private readonly goal: Readout;
  private readonly time: Readout;
  private readonly record: number;
  private readonly challenge: boolean;

  constructor(hud: Hud, setup: Setup, lifeIcon: Drawing) {
    this.record = setup.best ?? 0;
    this.challenge = setup.mode === CHALLENGE;
    this.score = hud.text('left', 'score', ARCADE_WORDS.score);
    this.showChain = hud.text('left', 'multiplier', ARCADE_WORDS.multiplier);
    this.showLives = hud.icons('left', 'lives', ARCADE_WORDS.lives, lifeIcon);
    this.goal = hud.text('right', 'goal', ARCADE_WORDS.goal);
    this.time = hud.text('right', 'time', ARCADE_WORDS.time);
    this.best = hud.text('right', 'best', ARCADE_WORDS.best);
    this.showWave = hud.text('right', 'wave', ARCADE_WORDS.wave);
  }

  showScore(score: number): void {
    this.score(score);
    if (!this.challenge) this.best(Math.max(score, this.record));
  }

  showChallenge(done: number, goal: number, secondsLeft: number): void {
    if (!this.challenge) return;
    this.goal(`${Math.min(done, goal)}/${goal}`);
    this.time(formatClock(Math.ceil(secondsLeft)));
  }
}

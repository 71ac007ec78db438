// Shows a game of Invaders: the mosaic sea, its effects and the HUD.
import { TICK_SECONDS } from '../../../core/time.ts';
import type { Setup } from '../../../platform/game.ts';
import type { View } from '../../../platform/session.ts';
import { Scoreboard } from '../../kit/scoreboard.ts';
import type { ArcadeStage } from '../../kit/stage.ts';
import { multiplier } from '../rules/score.ts';
import type { State } from '../rules/state.ts';
import { secondsLeft } from '../rules/step.ts';
import { GALLEY } from '../rules/things.ts';
import { addArt } from './art.ts';
import { createEffects } from './effects.ts';
import { flat } from './mosaic.ts';
import { createSea, Moments } from './sea.ts';

export function createView(stage: ArcadeStage, state: State, setup: Setup): View {
  const art = addArt(stage, state);
  const moments = new Moments();
  const drawSea = createSea(stage, art, state, moments);
  const playEffects = createEffects(stage, art, state, moments);

  stage.hud.placeBanner(0.52);
  const board = new Scoreboard(stage.hud, setup, flat(GALLEY));

  function updateHud(): void {
    const waves = state.tuning.waves.length;
    board.showScore(state.score);
    board.showChallenge(state.tally.kills, state.block.size, secondsLeft(state));
    if (state.tuning.highestMultiplier > 1) board.showChain(`×${multiplier(state)}`);
    board.showLives(state.ship.lives);
    if (waves > 1) board.showWave(`${state.wave}/${waves}`);
  }
  updateHud();

  return {
    afterTick() {
      playEffects();
      updateHud();
    },
    draw({ blend, seconds }) {
      drawSea(state.outcome === 'playing' ? (1 - blend) * TICK_SECONDS : 0);
      stage.render(seconds);
    },
    dispose: () => stage.dispose(),
  };
}

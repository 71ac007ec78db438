// Shows a game of Asteroids: the chart, all that flies over it, and the HUD.
import { TICK_SECONDS } from '../../../core/time.ts';
import type { Setup } from '../../../platform/game.ts';
import type { View } from '../../../platform/session.ts';
import { Scoreboard } from '../../kit/scoreboard.ts';
import type { ArcadeStage } from '../../kit/stage.ts';
import type { State } from '../rules/state.ts';
import { secondsLeft } from '../rules/step.ts';
import { FIELD } from '../rules/tuning.ts';
import { addArt } from './art.ts';
import { SHIP_ICON } from './drawings.ts';
import { createEffects } from './effects.ts';
import { drawFuelBar } from './fuel-bar.ts';
import { createShipView } from './ship.ts';
import { createSky } from './sky.ts';

export function createView(stage: ArcadeStage, state: State, setup: Setup): View {
  const art = addArt(stage);
  const drawSky = createSky(stage, art, state);
  const drawShip = createShipView(stage, art, state);
  const playEffects = createEffects(stage, state);

  const board = new Scoreboard(stage.hud, setup, SHIP_ICON);

  function updateHud(): void {
    const { tuning } = state;
    board.showScore(state.score);
    board.showChallenge(state.tally.asteroids, tuning.hitsToWin, secondsLeft(state));
    board.showChain(`×${state.multiplier}`);
    board.showLives(state.lives);
    if (tuning.waves > 1 && tuning.hitsToWin === Infinity) board.showWave(state.wave);
  }
  updateHud();

  return {
    afterTick() {
      playEffects();
      updateHud();
    },
    draw({ blend, seconds }) {
      const lag = (1 - blend) * TICK_SECONDS;
      art.chart.fill(0, 0, FIELD, FIELD);
      drawFuelBar(art, state, stage.time);
      drawSky(lag);
      drawShip(lag);
      stage.render(seconds);
    },
    dispose: () => stage.dispose(),
  };
}

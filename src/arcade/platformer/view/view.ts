// Shows a level. The wall layer is opaque and holds the landscape, the ground and its panels; all that
// moves or has a ragged edge goes over it.
import { clamp, lerp } from '../../../core/math.ts';
import { formatClock, TICK_SECONDS } from '../../../core/time.ts';
import { type Phrase, say } from '../../../platform/language.ts';
import type { View } from '../../../platform/session.ts';
import type { Hud } from '../../kit/hud.ts';
import type { ArcadeStage } from '../../kit/stage.ts';
import { ARCADE_WORDS } from '../../kit/words.ts';
import type { World } from '../rules/world.ts';
import { WORDS } from '../words.ts';
import type { Theme } from './art/pigments.ts';
import { THINGS } from './art/things.ts';
import { createBackdrop, drawDrift, drawSwallows } from './backdrop.ts';
import { followHero } from './camera.ts';
import { createEffects } from './effects.ts';
import { createPanels } from './panels.ts';
import { PieceView } from './pieces.ts';
import { RunnerView } from './runner.ts';
import { airIn } from './sounds.ts';
import { TerrainView } from './terrain.ts';

export interface Dressing {
  readonly theme: Theme;
  readonly signs: readonly Phrase[];
  /** The best time so far, in seconds. */
  readonly best: number | undefined;
}

export function createView(stage: ArcadeStage, world: World, { theme, signs, best }: Dressing): View {
  const { camera } = stage;
  const { shape } = world.hero;
  const wall = stage.addLayer({ opaque: true, crisp: true });
  const layer = stage.addLayer();
  const things = layer.addAll(THINGS);
  const drawBackdrop = createBackdrop(world.level, theme, wall);
  const drawPanels = createPanels(world.level, theme, signs, wall);
  const terrain = new TerrainView(world.level, theme, wall, things);
  const pieces = new PieceView(stage, world, things);
  const runner = new RunnerView(world, layer, things);
  const playEffects = createEffects(stage, world, things, runner);
  const follow = followHero(stage, world);
  const updateReadouts = addReadouts(stage.hud, world, best);
  const showRetryKey = stage.hud.text('left', 'retry', WORDS.retry);
  const air = airIn(theme.key);

  updateReadouts();
  return {
    afterTick() {
      playEffects();
      updateReadouts();
      stage.setMusic(world.outcome === 'playing' ? air : undefined, progressOf(world));
    },
    draw({ blend, seconds, input }) {
      const x = lerp(shape.lastX, shape.x, blend);
      const y = lerp(shape.lastY, shape.y, blend);
      follow(x, y, seconds);
      // A touch screen has a button that says so itself.
      const retryKey = input.buttonName('retry');
      showRetryKey(retryKey === say(WORDS.retry) ? '' : retryKey);
      drawBackdrop(camera);
      drawSwallows(things, camera, stage.time);
      drawDrift(things, theme, camera, stage.time);
      terrain.draw(camera, stage.time);
      drawPanels(camera);
      pieces.draw(blend, seconds);
      runner.draw(x, y + shape.halfHeight, stage.time, seconds);
      stage.render(seconds);
    },
    dispose: () => stage.dispose(),
  };
}

/** How far the hero is from his start to the exit, from 0 to 1. */
function progressOf({ hero, exit }: World): number {
  return clamp((hero.shape.x - hero.home.x) / (exit.home.x - hero.home.x || 1), 0, 1);
}

/** Returns what brings the HUD up to date. Against the clock, the time counts down. */
function addReadouts(hud: Hud, world: World, best: number | undefined): () => void {
  const { timeLimit } = world.tuning;
  const coins = hud.text('left', 'coins', WORDS.coins);
  const way = hud.bar('right', 'way', WORDS.shrine);
  if (best !== undefined) hud.text('right', 'best', ARCADE_WORDS.best)(formatClock(best, 1));
  const time = hud.text('right', 'time', ARCADE_WORDS.time);
  return () => {
    const seconds = Math.floor(world.ticks * TICK_SECONDS);
    coins(`${world.coins}/${world.allCoins}`);
    way(world.outcome === 'won' ? 1 : progressOf(world));
    time(formatClock(timeLimit < Infinity ? timeLimit - seconds : seconds));
  };
}

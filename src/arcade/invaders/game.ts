// Invaders as the shell meets it: its controls, its modes and its report.
import { formatClock, TICK_SECONDS } from '../../core/time.ts';
import type { Game, GameReport } from '../../platform/game.ts';
import type { Controls, Input } from '../../platform/input/controls.ts';
import { startSession } from '../kit/session.ts';
import { ArcadeStage } from '../kit/stage.ts';
import { ARCADE_WORDS } from '../kit/words.ts';
import { bot } from './rules/bot.ts';
import type { Command, State } from './rules/state.ts';
import { createState, step } from './rules/step.ts';
import { FIELD, TUNINGS } from './rules/tuning.ts';
import { createView } from './view/view.ts';
import { WORDS } from './words.ts';

type Action = keyof Command;

const controls: Controls<Action> = {
  left: { label: ARCADE_WORDS.left, keys: ['ArrowLeft', 'KeyA'], pad: ['StickLeft', 'DpadLeft'] },
  right: { label: ARCADE_WORDS.right, keys: ['ArrowRight', 'KeyD'], pad: ['StickRight', 'DpadRight'] },
  fire: { label: ARCADE_WORDS.fire, keys: ['Space'], pad: ['A', 'RT'], touchButton: 'thumb' },
};

function readCommand(input: Input<Action>): Command {
  return { left: input.held('left'), right: input.held('right'), fire: input.held('fire') };
}

function report({ score, wave, ticks, tally, tuning }: State): GameReport {
  const waves = tuning.waves.length;
  return {
    result: { unit: 'points', value: score },
    tally: [
      ...(waves > 1 ? [{ label: ARCADE_WORDS.wave, value: `${wave}/${waves}` }] : []),
      { label: WORDS.creatures, value: String(tally.kills) },
      { label: WORDS.harpoons, value: String(tally.shots) },
      { label: ARCADE_WORDS.time, value: formatClock(ticks * TICK_SECONDS) },
    ],
  };
}

const invaders: Game<Action> = {
  controls,
  firstPerson: false,
  modes: [
    { id: 'voyage', label: WORDS.voyage, goal: WORDS.voyageGoal },
    { id: 'classic', label: WORDS.classic, goal: WORDS.classicGoal },
  ],
  start(host, setup) {
    const state = createState(TUNINGS[setup.mode], setup.seed);
    const stage = new ArcadeStage(host, FIELD, setup.seed);
    const view = createView(stage, state, setup);
    const parts = { state, step, readCommand, bot: setup.demo ? bot : undefined, view, report };
    return startSession(stage, controls, parts);
  },
};

export default invaders;

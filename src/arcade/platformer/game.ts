// The platformer, as the shell meets it: its controls, a mode for each level, and its report.
import { formatClock, TICK_SECONDS } from '../../core/time.ts';
import { CHALLENGE, type Game, type GameReport } from '../../platform/game.ts';
import type { Controls, Input } from '../../platform/input/controls.ts';
import { startSession } from '../kit/session.ts';
import { ArcadeStage } from '../kit/stage.ts';
import { ARCADE_WORDS } from '../kit/words.ts';
import { LEVEL_IDS, loadLevel } from './levels.ts';
import { createRunnerBot } from './rules/bot/bot.ts';
import { createChallenge } from './rules/challenge.ts';
import { stepWorld } from './rules/step.ts';
import { PHYSICS } from './rules/tuning.ts';
import { type Command, createWorld, type World } from './rules/world.ts';
import { THEMES } from './view/art/pigments.ts';
import { FIELD } from './view/camera.ts';
import { createView } from './view/view.ts';
import { CHALLENGE_SIGNS, LEVEL_WORDS, WORDS } from './words.ts';

type Action = 'left' | 'right' | 'jump' | 'retry';

const controls: Controls<Action> = {
  left: { label: ARCADE_WORDS.left, keys: ['ArrowLeft', 'KeyA'], pad: ['StickLeft', 'DpadLeft'] },
  right: { label: ARCADE_WORDS.right, keys: ['ArrowRight', 'KeyD'], pad: ['StickRight', 'DpadRight'] },
  jump: { label: WORDS.jump, keys: ['Space', 'ArrowUp', 'KeyW'], pad: ['A', 'B'], touchButton: 'thumb' },
  retry: { label: WORDS.retry, keys: ['KeyR'], pad: ['Y'], touchButton: 'corner' },
};

function readCommand(input: Input<Action>): Command {
  return {
    left: input.held('left'),
    right: input.held('right'),
    jump: input.held('jump'),
    retry: input.pressed('retry'),
  };
}

function report(world: World): GameReport {
  const seconds = world.ticks * TICK_SECONDS;
  const tally = [
    { label: ARCADE_WORDS.time, value: formatClock(seconds, 1) },
    { label: WORDS.coins, value: `${world.coins} / ${world.allCoins}` },
    { label: WORDS.falls, value: String(world.falls) },
  ];
  if (world.outcome !== 'won') return { tally };
  return { tally, result: { unit: 'seconds', value: seconds } };
}

const game: Game<Action> = {
  controls,
  firstPerson: false,
  modes: LEVEL_IDS.map((id) => ({ id, label: LEVEL_WORDS[id].label, goal: LEVEL_WORDS[id].goal })),
  hasLevels: true,
  start(host, { seed, mode, demo, best }) {
    const id = LEVEL_IDS.find((each) => each === mode) ?? LEVEL_IDS[0];
    const state = mode === CHALLENGE ? createChallenge() : createWorld(loadLevel(id), PHYSICS);
    const signs = mode === CHALLENGE ? CHALLENGE_SIGNS : LEVEL_WORDS[id].signs;
    const stage = new ArcadeStage(host, FIELD, seed);
    const view = createView(stage, state, { theme: THEMES[id], signs, best });
    const bot = demo ? createRunnerBot(state) : undefined;
    return startSession(stage, controls, {
      state,
      step: stepWorld,
      readCommand,
      bot,
      view,
      report,
    });
  },
};

export default game;

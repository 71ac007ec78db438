// The Minotaur, as the shell meets it: its controls, and how its rules, bot and view are joined.
import { formatClock, TICK_SECONDS } from '../../core/time.ts';
import { CHALLENGE, type Game, type GameReport } from '../../platform/game.ts';
import type { Controls, Input } from '../../platform/input/controls.ts';
import { startSession } from '../kit/session.ts';
import { ArcadeStage } from '../kit/stage.ts';
import { ARCADE_WORDS } from '../kit/words.ts';
import { createDuelBot } from './rules/bot.ts';
import { type Command, createDuel, type Duel } from './rules/duel.ts';
import { stepDuel } from './rules/step.ts';
import { DUEL, SHORT_DUEL } from './rules/tuning.ts';
import { FIELD } from './view/art/vase.ts';
import { createView } from './view/view.ts';
import { WORDS } from './words.ts';

type Action = 'up' | 'left' | 'down' | 'right' | 'swing' | 'dash';

const controls: Controls<Action> = {
  up: { label: WORDS.up, keys: ['ArrowUp', 'KeyW'], pad: ['StickUp', 'DpadUp'] },
  left: { label: ARCADE_WORDS.left, keys: ['ArrowLeft', 'KeyA'], pad: ['StickLeft', 'DpadLeft'] },
  down: { label: WORDS.down, keys: ['ArrowDown', 'KeyS'], pad: ['StickDown', 'DpadDown'] },
  right: { label: ARCADE_WORDS.right, keys: ['ArrowRight', 'KeyD'], pad: ['StickRight', 'DpadRight'] },
  swing: { label: WORDS.swing, keys: ['Space', 'KeyJ'], pad: ['A', 'X'], touchButton: 'thumb' },
  dash: { label: WORDS.dash, keys: ['KeyX', 'KeyK'], pad: ['B', 'RB'], touchButton: 'thumb' },
};

function readCommand(input: Input<Action>): Command {
  return {
    x: Number(input.held('right')) - Number(input.held('left')),
    y: Number(input.held('down')) - Number(input.held('up')),
    swing: input.held('swing'),
    dash: input.pressed('dash'),
  };
}

function report({ score, ticks, tally }: Duel): GameReport {
  return {
    result: { unit: 'points', value: score },
    tally: [
      { label: ARCADE_WORDS.time, value: formatClock(ticks * TICK_SECONDS) },
      { label: WORDS.wounds, value: String(tally.wounds) },
      { label: WORDS.parries, value: String(tally.parries) },
      { label: WORDS.serpents, value: String(tally.minions) },
    ],
  };
}

const game: Game<Action> = {
  controls,
  firstPerson: false,
  modes: [{ id: 'duel', label: WORDS.duel, goal: WORDS.goal }],
  start(host, { seed, mode, demo, best }) {
    const state = createDuel(seed, mode === CHALLENGE ? SHORT_DUEL : DUEL);
    const stage = new ArcadeStage(host, FIELD, seed);
    const view = createView(stage, state, best);
    const bot = demo ? createDuelBot() : undefined;
    return startSession(stage, controls, { state, step: stepDuel, readCommand, bot, view, report });
  },
};

export default game;

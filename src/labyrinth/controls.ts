// The labyrinth's actions, and the buttons that they start on. steering.ts turns them into commands.
import type { Control } from '../platform/input/controls.ts';
import { WORDS } from './words.ts';

export const CONTROLS = {
  forward: { label: WORDS.forward, keys: ['KeyW', 'ArrowUp'], pad: ['StickUp'] },
  back: { label: WORDS.back, keys: ['KeyS', 'ArrowDown'], pad: ['StickDown'] },
  left: { label: WORDS.left, keys: ['KeyA'], pad: ['StickLeft'] },
  right: { label: WORDS.right, keys: ['KeyD'], pad: ['StickRight'] },
  turnLeft: { label: WORDS.turnLeft, keys: ['ArrowLeft'], pad: [] },
  turnRight: { label: WORDS.turnRight, keys: ['ArrowRight'], pad: [] },
  lookUp: { label: WORDS.lookUp, keys: ['PageUp', 'KeyR'], pad: [] },
  lookDown: { label: WORDS.lookDown, keys: ['PageDown', 'KeyF'], pad: [] },
  fire: { label: WORDS.fire, keys: ['Mouse0', 'Space'], pad: ['RT'], touchButton: 'thumb' },
  pebble: { label: WORDS.pebble, keys: ['KeyQ', 'Mouse2'], pad: ['X'], touchButton: 'thumb' },
  run: { label: WORDS.run, keys: ['ShiftLeft', 'ShiftRight'], pad: ['LT', 'L3'], touchButton: 'thumb' },
  sneak: { label: WORDS.sneak, keys: ['KeyC'], pad: ['B'], touchButton: 'thumb' },
  lean: { label: WORDS.lean, keys: ['KeyX'], pad: ['LB'], touchButton: 'thumb' },
  smoke: { label: WORDS.smoke, keys: ['KeyG', 'Mouse1'], pad: ['DpadDown', 'R3'], touchButton: 'thumb' },
  nextWeapon: { label: WORDS.nextWeapon, keys: ['WheelDown'], pad: ['RB'], touchButton: 'thumb' },
  previousWeapon: { label: WORDS.previousWeapon, keys: ['WheelUp'], pad: [] },
  use: { label: WORDS.use, keys: ['KeyE', 'Enter'], pad: ['A'], touchButton: 'prompt' },
  crossbow: { label: WORDS.crossbow, keys: ['Digit1'], pad: ['DpadLeft'] },
  scattergun: { label: WORDS.scattergun, keys: ['Digit2'], pad: ['DpadUp'] },
  lance: { label: WORDS.lance, keys: ['Digit3'], pad: ['DpadRight'] },
  map: { label: WORDS.map, keys: ['KeyM', 'Tab'], pad: ['Y'], touchButton: 'corner', inDemo: true },
  insight: {
    label: WORDS.insight,
    keys: ['KeyI'],
    pad: ['Back'],
    touchButton: 'corner',
    inDemo: true,
    waivesRecord: { question: WORDS.insightQuestion, reason: WORDS.insightUsed },
  },
} satisfies Record<string, Control>;

export type Action = keyof typeof CONTROLS;

/** Enough to win a first maze. The pause lists the rest, and hints in the campaign teach them. */
export const BASICS = [
  { label: WORDS.walk, actions: ['forward', 'left', 'back', 'right'] as const },
  ...(['sneak', 'run', 'use', 'fire', 'pebble', 'map'] as const).map((action) => ({
    label: CONTROLS[action].label,
    actions: [action],
  })),
];

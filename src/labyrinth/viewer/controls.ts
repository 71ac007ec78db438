// The viewer's actions, and their buttons. Escape and a pad's B leave it, as they leave any page.
import type { Control } from '../../platform/input/controls.ts';
import { WORDS } from './words.ts';

export const CONTROLS = {
  play: { label: WORDS.playOrPause, keys: ['Space'], pad: ['A'] },
  rewind: { label: WORDS.rewind, keys: ['ArrowLeft'], pad: ['LT'] },
  windOn: { label: WORDS.windOn, keys: ['ArrowRight'], pad: ['RT'] },
  stepBack: { label: WORDS.stepBack, keys: ['Comma'], pad: ['DpadLeft'] },
  stepOn: { label: WORDS.stepOn, keys: ['Period'], pad: ['DpadRight'] },
  previousMark: { label: WORDS.previousMark, keys: ['KeyQ', 'PageUp'], pad: ['LB'] },
  nextMark: { label: WORDS.nextMark, keys: ['KeyE', 'PageDown'], pad: ['RB'] },
  toStart: { label: WORDS.toStart, keys: ['Home'], pad: [] },
  toEnd: { label: WORDS.toEnd, keys: ['End'], pad: [] },
  slower: { label: WORDS.slower, keys: ['Minus'], pad: ['L3'] },
  faster: { label: WORDS.faster, keys: ['Equal'], pad: ['R3'] },
  witness: { label: WORDS.witness, keys: ['KeyF'], pad: ['X'] },
  previousMind: { label: WORDS.previousMind, keys: ['ArrowUp'], pad: ['DpadUp'] },
  nextMind: { label: WORDS.nextMind, keys: ['ArrowDown'], pad: ['DpadDown'] },
  plan: { label: WORDS.plan, keys: ['KeyM'], pad: ['Y'] },
  details: { label: WORDS.details, keys: ['KeyI'], pad: [] },
  panUp: { label: WORDS.panUp, keys: ['KeyW'], pad: ['StickUp'] },
  panDown: { label: WORDS.panDown, keys: ['KeyS'], pad: ['StickDown'] },
  panLeft: { label: WORDS.panLeft, keys: ['KeyA'], pad: ['StickLeft'] },
  panRight: { label: WORDS.panRight, keys: ['KeyD'], pad: ['StickRight'] },
  zoomIn: { label: WORDS.zoomIn, keys: ['KeyX'], pad: [] },
  zoomOut: { label: WORDS.zoomOut, keys: ['KeyZ'], pad: [] },
  download: { label: WORDS.download, keys: ['KeyK'], pad: ['Back'] },
} satisfies Record<string, Control>;

export type Action = keyof typeof CONTROLS;

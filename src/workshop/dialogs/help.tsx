// A reminder of the maze format and of the workshop's keys.
import type { JSX } from 'preact';
import { GOALS, LIGHTINGS, THEMES } from '../../../maze-compiler/maze.ts';
import { say } from '../../platform/language.ts';
import { Glyph, nameOf } from '../plan/brush.tsx';
import { WORDS } from './words.ts';
import { Dialog } from './dialog.tsx';

const SYMBOLS = [
  ['+ - |', 'wall'],
  ['*', 'cracked'],
  ['C', 'hunter'],
  ['T', 'treasure'],
  ['G', 'sentinel'],
  ['X', 'crate'],
  ['H', 'medkit'],
  ['1 1', 'teleporter'],
] as const;

const HEADER = `name = Knossos
theme = ${THEMES[0].padEnd(11)}# ${THEMES.slice(1).join(', ')}
lighting = ${LIGHTINGS[0].padEnd(8)}# ${LIGHTINGS.slice(1).join(', ')}
goal = ${GOALS[0].padEnd(12)}# ${GOALS.slice(1).join(', ')}
par = 1:30
guardian.health = 80
W = warden
K = key red
D = door red
A = cabinet boss opens red
a = bull.jpg`;

/** The heist's words. */
const PHRASES = [
  'beat',
  'pause',
  'door',
  'grille',
  'gate red',
  'gate alarm',
  'lever red',
  'plate red',
  'jar',
  'spikes',
  'gravel',
  'carpet',
  'gong',
  'loot 50',
  'bolts',
  'smoke',
  'note "…"',
  'exit',
  'shrine',
];

const ORDERS = `. = beat
v = sentinel facing south
Z = warden asleep carries key red
I = hound dormant carries loot 20`;

const KEYS = [
  ['F2', WORDS.playKey],
  ['⇧ F2', WORDS.playHereKey],
  ['Ctrl ␣', WORDS.completeKey],
  ['Insert', WORDS.overwriteHelp],
  ['Ctrl Z', WORDS.undoKey],
  ['Ctrl S', WORDS.saveKey],
  ['Alt', WORDS.blockKey],
] as const;

export function HelpDialog(): JSX.Element {
  return (
    <Dialog title={WORDS.help}>
      <p>{say(WORDS.drawingHelp)}</p>
      <ul class="symbols">
        {SYMBOLS.map(([symbol, piece]) => (
          <li key={piece}>
            <Glyph piece={piece} />
            <code>{symbol}</code>
            {nameOf(piece)}
          </li>
        ))}
      </ul>
      <p>{say(WORDS.headerHelp)}</p>
      <pre>{HEADER}</pre>
      <p>{say(WORDS.ordersHelp)}</p>
      <pre>{ORDERS}</pre>
      <p>{say(WORDS.phrasesHelp)}</p>
      <ul class="symbols phrases">
        {PHRASES.map((piece) => (
          <li key={piece} title={nameOf(piece)}>
            <Glyph piece={piece} />
            <code>{piece}</code>
          </li>
        ))}
      </ul>
      <p>{say(WORDS.paintHelp)}</p>
      <p>{say(WORDS.overlaysHelp)}</p>
      <dl class="keys">
        {KEYS.map(([key, meaning]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{say(meaning)}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}

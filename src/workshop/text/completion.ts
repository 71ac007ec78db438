// Offers completions in the header, as one types or on Ctrl+Space. Enter, Tab or a click takes one.
import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import { keymap } from '@codemirror/view';
import { drawnRows } from './marking.ts';
import { suggest } from './suggest.ts';

function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const { number, from, text } = state.doc.lineAt(pos);
  const isInHeader = number < (state.field(drawnRows).at(0) ?? Infinity);
  const found = isInHeader ? suggest(text.slice(0, pos - from)) : undefined;
  if (!found || (found.isOptional && !explicit)) return null;
  const word = text.slice(found.from, pos - from).toLowerCase();
  const options = found.options
    // A looser match would have Enter turn the end of a title, or of an image's name, into something else.
    .filter(({ label }) => `.${label.toLowerCase()}`.replace(' ', '.').includes(`.${word}`))
    .map(({ label, isSetting, help }): Completion => ({
      label,
      apply: isSetting && !text.includes('=') ? `${label} = ` : label,
      info: () => new Text(help()?.replaceAll('`', '')),
    }));
  const rest = /^[\w.]*/.exec(text.slice(pos - from))?.[0] ?? '';
  return { from: from + found.from, to: pos + rest.length, options, filter: false };
}

export const completion: Extension = [
  autocompletion({
    override: [complete],
    icons: false,
    // Beside the list there is seldom room.
    positionInfo: () => ({ style: 'top: 100%; left: -1px' }),
    activateOnCompletion: ({ label, apply }) => apply !== label,
  }),
  keymap.of([{ key: 'Tab', run: acceptCompletion }]),
];

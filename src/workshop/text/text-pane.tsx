// The editor, with its status line and the list of what the compiler has to say.
import { redo, undo } from '@codemirror/commands';
import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Diagnostic } from '../../../maze-compiler/diagnostic.ts';
import { explain } from '../../../maze-compiler/explain.ts';
import { language, say } from '../../platform/language.ts';
import { IconButton } from '../icons.tsx';
import { overwrites, place, survey } from '../state.ts';
import { WORDS } from '../words.ts';
import { canRedo, canUndo, editor, moveCursor } from './editor.ts';
import { toggleOverwrite } from './overwrite.ts';

const position = computed(() => say(WORDS.position, place.value));

/** The compiler puts what is to be typed between backticks. */
function withCode(text: string): JSX.Element[] {
  return text.split('`').map((part, at) => (at % 2 ? <code key={at}>{part}</code> : <>{part}</>));
}

function Problem({ diagnostic }: { diagnostic: Diagnostic }): JSX.Element {
  const { severity, line, column } = diagnostic;
  const { message, help } = explain(diagnostic, { language: language.value, reader: 'page' });
  function visit(): void {
    moveCursor(diagnostic);
    editor.focus();
  }
  return (
    <li>
      <button class={severity} onClick={visit}>
        <b>{`${say(WORDS[severity])} ${line}:${column}`}</b>
        <span>
          {withCode(message)}
          <small>{withCode(help)}</small>
        </span>
      </button>
    </li>
  );
}

function Problems(): JSX.Element {
  const { diagnostics } = survey.value;
  const errorsFirst = diagnostics.toSorted((a, b) => a.severity.localeCompare(b.severity));
  return (
    <ul class="problems" aria-label={say(WORDS.problems)}>
      {errorsFirst.map((diagnostic, at) => (
        <Problem key={at} diagnostic={diagnostic} />
      ))}
    </ul>
  );
}

function Verdict(): JSX.Element {
  const { diagnostics } = survey.value;
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  const verdict = errors > 0 ? 'broken' : diagnostics.length > 0 ? 'flawed' : 'sound';
  return (
    <p class={`verdict ${verdict}`} role="status">
      {say(WORDS[verdict], { count: errors || diagnostics.length })}
    </p>
  );
}

export function TextPane(): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.append(editor.dom), []);
  function toggle(): void {
    toggleOverwrite();
    editor.focus();
  }
  return (
    <section class="text-pane" aria-label={say(WORDS.mazeText)}>
      <div class="editor" ref={holder} />
      <Problems />
      <footer class="strip">
        <Verdict />
        <span class="position">{position}</span>
        <button aria-pressed={overwrites.value} title={say(WORDS.overwriteHelp)} onClick={toggle}>
          {say(WORDS.overwrite)}
        </button>
        <IconButton icon="undo" disabled={!canUndo.value} onClick={() => undo(editor)} />
        <IconButton icon="redo" disabled={!canRedo.value} onClick={() => redo(editor)} />
      </footer>
    </section>
  );
}

// The editor, with its status line and the list of what the compiler has to say.
import { redo, undo } from '@codemirror/commands';
import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Diagnostic } from '../../../maze-compiler/diagnostic.ts';
import { explain, type Explanation } from '../../../maze-compiler/explain.ts';
import { Offers, withCode } from '../../platform/diagnostic-text.tsx';
import { language, say } from '../../platform/language.ts';
import { accept } from '../actions.ts';
import { missingImages } from '../drafts/images.ts';
import { IconButton } from '../icons.tsx';
import { headerLines } from '../maze/header.ts';
import { doc, firstRow, overwrites, place, survey, unfoldsText } from '../state.ts';
import { WORDS } from '../words.ts';
import { canRedo, canUndo, editor, moveCursor } from './editor.ts';
import { helpFor } from './help.ts';
import { toggleOverwrite } from './overwrite.ts';

const position = computed(() => say(WORDS.position, place.value));

type Finding = Pick<Diagnostic, 'severity' | 'line' | 'column'> & Explanation;

function findingOfImage({ symbol, name }: { symbol: string; name: string }): Finding {
  const declared = headerLines(doc.value, firstRow.value).findLast(
    ({ text }) => text.trimStart().startsWith(symbol) && /^\s*\S[\s=:]/.test(text),
  );
  const [message, help] = [say(WORDS.missingImage, { name }), say(WORDS.missingImageHelp)];
  return { severity: 'warning', line: declared?.number ?? 1, column: 1, message, help, offers: [] };
}

/** What the compiler has to say, errors first, and then the images that are missing. */
const findings = computed((): Finding[] => [
  ...survey.value.diagnostics
    .toSorted((a, b) => a.severity.localeCompare(b.severity))
    .map((diagnostic) => ({
      ...diagnostic,
      ...explain(diagnostic, { language: language.value, reader: 'page' }),
    })),
  ...missingImages.value.map(findingOfImage),
]);

function Problem({ finding }: { finding: Finding }): JSX.Element {
  const { severity, line, column, message, help, offers } = finding;
  function visit(): void {
    moveCursor(finding);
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
      <Offers offers={offers} onTake={accept} />
    </li>
  );
}

function Problems(): JSX.Element {
  return (
    <ul class="problems" aria-label={say(WORDS.problems)}>
      {findings.value.map((finding, at) => (
        <Problem key={at} finding={finding} />
      ))}
    </ul>
  );
}

const lineHelp = computed(() => {
  const { line } = place.value;
  return line < (firstRow.value ?? Infinity) ? helpFor(doc.value.line(line).text) : undefined;
});

/** What the header's line at the cursor means. */
function LineHelp(): JSX.Element | undefined {
  return lineHelp.value ? <p class="line-help">{withCode(lineHelp.value)}</p> : undefined;
}

function Verdict(): JSX.Element {
  const count = findings.value.length;
  const errors = findings.value.filter(({ severity }) => severity === 'error').length;
  const verdict = errors > 0 ? 'broken' : count > 0 ? 'flawed' : 'sound';
  const first = findings.value.at(0);
  return (
    <>
      <p class={`verdict ${verdict}`} role="status">
        {say(WORDS[verdict], { count: errors || count })}
      </p>
      {first && (
        <button class={`gist ${verdict}`} onClick={() => (unfoldsText.value = true)}>
          {withCode(first.message)}
        </button>
      )}
    </>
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
      <LineHelp />
      <Problems />
      <footer class="strip">
        <Verdict />
        <span class="position">{position}</span>
        <IconButton
          icon="text"
          labelled
          class="unfold"
          aria-pressed={unfoldsText.value}
          onClick={() => (unfoldsText.value = !unfoldsText.value)}
        />
        <button
          class="overwrite"
          aria-pressed={overwrites.value}
          title={say(WORDS.overwriteHelp)}
          onClick={toggle}
        >
          {say(WORDS.overwrite)}
        </button>
        <IconButton icon="undo" class="history" disabled={!canUndo.value} onClick={() => undo(editor)} />
        <IconButton icon="redo" class="history" disabled={!canRedo.value} onClick={() => redo(editor)} />
      </footer>
    </section>
  );
}

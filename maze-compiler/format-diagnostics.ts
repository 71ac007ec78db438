// Lays diagnostics out as text, each with its line of the file and a caret under the place.
import type { Diagnostic } from './diagnostic.ts';
import { type Audience, explain } from './explain.ts';
import { printable } from './printable.ts';
import { linesOf } from './text/lines.ts';
import { type Phrase, quote } from './words/wording.ts';

/** Dresses a piece of the output, such as in a terminal's colours. */
export type Paint = (role: Diagnostic['severity'] | 'place' | 'help', text: string) => string;

const LABELS = {
  error: { en: 'error', fr: 'erreur' },
  warning: { en: 'warning', fr: 'avertissement' },
  help: { en: 'help', fr: 'aide' },
  offer: { en: 'to', fr: 'pour' },
  colon: { en: ':', fr: '\u00A0:' },
} satisfies Record<string, Phrase>;

/** Characters of a long line that are shown, around the place. */
const EXCERPT = 120;

function excerpt(source: string, { column, length }: Diagnostic): [text: string, caret: string] {
  const skipped = column > EXCERPT ? column - EXCERPT / 2 : 0;
  const shown = source.slice(skipped, skipped + EXCERPT);
  const before = skipped > 0 ? '…' : '';
  const after = source.length > skipped + EXCERPT ? '…' : '';
  const start = column - 1 - skipped;
  const caret = ' '.repeat(before.length + start) + '^'.repeat(Math.min(length, EXCERPT - start));
  return [printable(before + shown + after), caret];
}

/** Quoted so that a shell passes it on as it is. With `=`, a line that starts with a dash is no option. */
function asFlag(line: string): string {
  return `--legend${line.startsWith('-') ? '=' : ' '}'${line.replaceAll("'", String.raw`'\''`)}'`;
}

/** `diagnostics` are in the file's order, as the compiler returns them. The result ends in a newline. */
export function formatDiagnostics(
  diagnostics: readonly Diagnostic[],
  source: { readonly name: string; readonly text: string },
  { paint = (_role, text) => text, ...audience }: Audience & { readonly paint?: Paint },
): string {
  const say = (label: keyof typeof LABELS): string => LABELS[label][audience.language];
  const lines = linesOf(source.text);
  let current = lines.next();
  const blocks = diagnostics.map((diagnostic) => {
    const { severity, code, line, column } = diagnostic;
    const { message, help, offers } = explain(diagnostic, audience);
    while (!current.done && current.value.line < line) current = lines.next();
    const place = paint('place', `${printable(source.name)}:${line}:${column}:`);
    const heading = paint(severity, `${say(severity)}[${code}]`);
    const block = [`${place} ${heading}${say('colon')} ${printable(message)}`];
    if (!current.done && current.value.line === line) {
      const [text, caret] = excerpt(current.value.text, diagnostic);
      block.push(`   ${text}`, `   ${paint(severity, caret)}`);
    }
    block.push(`${paint('help', say('help'))}${say('colon')} ${printable(help)}`);
    for (const { label, lines: offer } of offers) {
      const how = audience.reader === 'command' ? offer.map(asFlag).join(' ') : offer.map(quote).join(', ');
      block.push(printable(`  ${say('offer')} ${label}${say('colon')} ${how}`));
    }
    return `${block.join('\n')}\n`;
  });
  return blocks.join('\n');
}

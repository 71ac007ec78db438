// The few things that the workshop writes in a header: declarations, and the maze's name.
import type { ChangeSpec, Line, Text } from '@codemirror/state';
import { isExactLine } from '../../../maze-compiler/text/exact.ts';

/** No header is longer, so a text whose drawing has not been found yet is read no further. */
const MOST_LINES = 1000;

/** What may stand between a header and its drawing: a blank, a fence, or the marker of a plain maze. */
const PARTING = /^\s*(```.*|~~~.*|\S)?\s*$/;
/** A `#` starts a comment, except in a name such as `Room #3`. */
const NAME_LINE = /^(\s*(?:name|title)\s*=(?!=)\s?)(.*?)(\s*#(?!\d).*)?$/i;

/** The lines above `firstRow`, which is absent where there is no drawing. */
export function headerLines(doc: Text, firstRow = MOST_LINES): Line[] {
  const lines = Array.from({ length: Math.min(firstRow - 1, doc.lines) }, (_, at) => doc.line(at + 1));
  const end = lines.findIndex(({ text }) => isExactLine(text));
  return end < 0 ? lines : lines.slice(0, end);
}

/** Adds a line at the end of the header. `end` is the offset at which it then ends. */
export function declare(
  doc: Text,
  firstRow: number | undefined,
  line: string,
): { from: number; insert: string; end: number } {
  const last = headerLines(doc, firstRow).findLast(({ text }) => !PARTING.test(text));
  if (last) return { from: last.to, insert: `\n${line}`, end: last.to + 1 + line.length };
  const { text } = doc.line(1);
  return { from: 0, insert: `${line}\n${text === '' || isExactLine(text) ? '' : '\n'}`, end: line.length };
}

function findNameLine(doc: Text, firstRow: number | undefined): Line | undefined {
  return headerLines(doc, firstRow).findLast(({ text }) => NAME_LINE.test(text));
}

/** The name that the header gives, if it has a line for it. */
export function nameIn(doc: Text, firstRow: number | undefined): string | undefined {
  const typed = NAME_LINE.exec(findNameLine(doc, firstRow)?.text ?? '')?.[2];
  return typed
    ?.trim()
    .replace(/\s+/g, ' ')
    .replace(/^"(.*)"$/, '$1');
}

/** Writes the name on its line, or on a new first line. A `#` that would start a comment becomes `♯`. */
export function rename(doc: Text, firstRow: number | undefined, name: string): ChangeSpec {
  const written = name.replace(/#(?!\d)/g, '♯').replace(/^\s*".*"\s*$/, (quoted) => `"${quoted.trim()}"`);
  const line = findNameLine(doc, firstRow);
  if (!line) return { from: 0, insert: `name = ${written}\n${firstRow === 1 ? '\n' : ''}` };
  const [, start, typed] = NAME_LINE.exec(line.text) ?? [''];
  const from = line.from + start.length;
  return { from, to: from + typed.length, insert: start.endsWith('=') ? ` ${written}` : written };
}

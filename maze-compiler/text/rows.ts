// Tidies the drawing's lines into rows in which one character is one cell, and refuses those whose
// layout would be a guess.
import type { Report } from '../diagnostic.ts';
import { PLACEHOLDER } from './legend.ts';
import type { Line } from './lines.ts';
import { LONGEST_TYPED_SIDE } from './prose.ts';
import type { Parts } from './split.ts';

export interface Drawing {
  readonly rows: readonly Line[];
  /** The characters of shared indentation that were taken off every row. */
  readonly indent: number;
}

/** Accents, zero-width characters and the end-of-file mark of DOS, none of which takes up a column. */
// oxlint-disable-next-line no-control-regex
const INVISIBLE = /[\p{M}\p{Cf}\u001A]/gu;

function normalise(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  return text
    .normalize()
    .replace(INVISIBLE, '')
    .replace(/[^\S\t]/g, ' ')
    .replace(/[\u{10000}-\u{10FFFF}]/gu, PLACEHOLDER);
}

/** A `#` starts a comment, unless the row plainly goes on past it to its last wall. */
function withoutComments(lines: readonly Line[]): Line[] {
  const cut = lines.map(({ text }) => text.split('#', 1)[0].trimEnd());
  const width = cut.reduce((widest, text) => Math.max(widest, text.length), 0);
  return lines.map(({ line, text }, y) => {
    const rest = text.slice(cut[y].length);
    const goesOn = text.length <= width && /[+|]$/.test(rest) && !/\p{Ll}{3}/u.test(rest);
    return { line, text: goesOn ? text : cut[y] };
  });
}

function sharedIndent(rows: readonly Line[]): number {
  const first = rows[0]?.text ?? '';
  let shared = Math.max(0, first.search(/\S/));
  for (const { text } of rows) {
    let same = 0;
    while (same < shared && text[same] === first[same]) same++;
    shared = same;
  }
  return shared;
}

function refuseAmbiguity({ line, text }: Line, indent: number, report: Report): void {
  const tab = text.indexOf('\t');
  if (tab >= 0) report.add({ line, column: indent + tab + 1 }, { cause: 'tab' });
  const dash = /[\u2010-\u2015\u2212]/.exec(text);
  if (dash)
    report.add({ line, column: indent + dash.index + 1 }, { cause: 'typographic-dash', dash: dash[0] });
}

/** Programs print a grid with a space or a comma after each cell, where here each would be a cell too. */
function refuseSeparators(rows: readonly Line[], indent: number, report: Report): void {
  const separator = /^#([ ,;])#\1#/.exec(rows[0]?.text ?? '')?.[1];
  if (!separator) return;
  const spaced = new RegExp(`^(?:.${separator})*.?$`);
  if (rows.length < 3 || !rows.every(({ text }) => spaced.test(text))) return;
  report.add({ line: rows[0].line, column: indent + 2 }, { cause: 'spaced-cells', separator });
}

export function tidyRows({ lines, blocks }: Parts, report: Report): Drawing {
  // What is cut off here is still enough to refuse the row for its length.
  const plain = lines.map(({ line, text }) => ({
    line,
    text: normalise(text.slice(0, 2 * LONGEST_TYPED_SIDE)).trimEnd(),
  }));
  const tidied = (blocks ? plain : withoutComments(plain)).filter(({ text }) => text !== '');
  const indent = sharedIndent(tidied);
  const rows = tidied.map(({ line, text }) => ({ line, text: text.slice(indent) }));
  for (const row of rows) refuseAmbiguity(row, indent, report);
  if (blocks) refuseSeparators(rows, indent, report);
  return { rows, indent };
}

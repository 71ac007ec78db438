// An edit of a drawing, which knows the lines that its rows are on. The compiler judges that, and the
// dialect, by the look of a text, so an edit of one cell could change the reading of all the others.
// Where it would, the edit also says in the header how the text is to be read.
import { type ChangeDesc, ChangeSet, type ChangeSpec, type Text } from '@codemirror/state';
import { findDrawing } from '../../../maze-compiler/find-drawing.ts';
import type { Drawing } from '../../../maze-compiler/plain/drawing.ts';
import { EXACT_LINE, isExactLine } from '../../../maze-compiler/text/exact.ts';
import { declare } from './header.ts';

/** The numbers that some lines of `before` have after a change. */
export function mapLines(lines: readonly number[], before: Text, changes: ChangeDesc, after: Text): number[] {
  return lines.map((line) => after.lineAt(changes.mapPos(before.line(line).from, 1)).number);
}

export class Edit {
  readonly doc: Text;
  /** The line of each row of `doc`, from 1. */
  readonly rows: readonly number[];
  /** All that has been done, since the text that the edit began with. */
  readonly changes: ChangeSet;

  constructor(doc: Text, rows: readonly number[], changes = ChangeSet.empty(doc.length)) {
    this.doc = doc;
    this.rows = rows;
    this.changes = changes;
  }

  /** Without `rows`, the rows stay the lines that they were. */
  with(spec: ChangeSpec, rows?: readonly number[]): Edit {
    const changes = ChangeSet.of(spec, this.doc.length);
    const doc = changes.apply(this.doc);
    return new Edit(doc, rows ?? mapLines(this.rows, this.doc, changes, doc), this.changes.compose(changes));
  }

  /** A blank row at the top or the bottom is no part of a drawing. */
  trimmed(): Edit {
    const isDrawn = (line: number): boolean => /^\s*[^\s#]/.test(this.doc.line(line).text);
    const rows = this.rows.slice(this.rows.findIndex(isDrawn), this.rows.findLastIndex(isDrawn) + 1);
    return new Edit(this.doc, rows, this.changes);
  }

  declaring(line: string | undefined): Edit {
    return line === undefined ? this : this.with(declare(this.doc, this.rows[0], line));
  }
}

/** Below `drawing = exact` every line is a row, so those that are not become comments. */
function madeExact(edit: Edit): Edit {
  const { doc, rows } = edit;
  if (rows.length === 0) return edit.with({ from: doc.length, insert: `\n${EXACT_LINE}\n` });
  const isRow = new Set(rows);
  const exactLine = Array.from(doc.iterLines(1, rows[0])).findIndex(isExactLine) + 1;
  const changes: ChangeSpec[] = exactLine
    ? []
    : [{ from: doc.line(rows[0]).from, insert: `${EXACT_LINE}\n` }];
  for (let number = exactLine ? exactLine + 1 : rows[0]; number <= rows[rows.length - 1]; number++) {
    const { from, text } = doc.line(number);
    // A row with a comment and no wall would be taken for words.
    if (isRow.has(number) && /^[^+|#]*#/.test(text))
      changes.push({ from: from + text.indexOf('#'), insert: '\n' });
    if (!isRow.has(number) && !/^\s*#/.test(text)) changes.push({ from, insert: text ? '# ' : '#' });
  }
  return edit.with(changes);
}

const drawingIn = ({ doc }: Edit): Drawing | undefined => findDrawing(doc.toString(), []).drawing;

function isReadAsMeant({ rows }: Edit, drawing: Drawing | undefined): boolean {
  if (!drawing) return rows.length === 0;
  return drawing.dialect === 'classic' && String(drawing.rows.map(({ line }) => line)) === String(rows);
}

/**
 * The edit, with the least that makes the compiler read its rows as a classic drawing. `isWelcome` may
 * accept a text that is read another way.
 */
export function keepReading(given: Edit, isWelcome?: (doc: Text) => boolean): Edit {
  const edit = given.trimmed();
  const drawing = drawingIn(edit);
  if (isReadAsMeant(edit, drawing) || isWelcome?.(edit.doc)) return edit;
  const isPlain = drawing !== undefined && drawing.dialect !== 'classic';
  const remedies = [...(isPlain ? [edit.declaring('dialect = classic')] : []), madeExact(edit)];
  return remedies.find((remedy) => isReadAsMeant(remedy, drawingIn(remedy))) ?? edit;
}

/**
 * Whether an edit of a drawing that has its hunter leaves him, and a wall at both ends of each row that
 * it touches. That cannot change the reading, which spares a large maze the time of `keepReading`.
 */
export function staysWithinWalls(before: Text, { doc, rows, changes }: Edit): boolean {
  if (doc.lines !== before.lines || rows.length === 0) return false;
  const top = doc.line(rows[0]).text;
  let stays = /^\s*\+.*\+$/.test(top) && !/\p{L}{2}|#/u.test(top);
  changes.iterChangedRanges((from, to, start) => {
    stays &&= !/c/i.test(before.sliceString(from, to)) && /^\s*[+|].*[+|]$/.test(doc.lineAt(start).text);
  }, true);
  return stays;
}

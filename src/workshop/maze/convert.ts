// Redraws a plain maze as a classic one, which has a symbol for every piece and a character for every
// cell. All that the author wrote besides the drawing stays, as a comment where it must.
import { type ChangeSet, Text } from '@codemirror/state';
import { type Compilation, compileMaze, type Layout } from '../../../maze-compiler/compile.ts';
import { Edit, keepReading } from './edit.ts';
import { keyOf } from './pieces.ts';
import { writeDrawing } from './write-text.ts';

const DIALECT_LINE = /^(\s*dialect\s*=\s*)[^\s#]+/i;
/** A line that means the same above any drawing: a setting, or an image. */
const DECLARATION = /=|^\s*\S[\s:].*\.\p{L}{3}/u;
const HARMLESS = /^\s*($|#|```|~~~)/;
/** Warnings that leave nothing of the drawing out of the maze. */
const LOSES_NOTHING = new Set([
  'open-wall',
  'undeclared-poster',
  'walled-in',
  'teleporter-trap',
  'unwalked-beat',
  'hole-in-wall',
  'no-gate',
  'needs-carry',
]);

const asComment = (line: string): string => (HARMLESS.test(line) ? line : `# ${line}`);

/** What follows the cells on a line of a plain drawing. */
function noteOn(line: string, { dialect, columns }: Layout): string {
  const beyond = line.slice(columns.findLast(Boolean));
  const comment =
    /#.*/.exec(dialect === 'lattice' ? line : '')?.[0] ?? (/\p{L}{2}/u.test(beyond) ? beyond : '');
  return comment && asComment(comment.trim());
}

/** Puts each comment in the old drawing beside or above the row that takes its place. Gives the rows' indices too. */
function withComments(rows: readonly string[], old: readonly string[], layout: Layout): [string[], number[]] {
  const [lines, indices]: [string[], number[]] = [[], []];
  let next = layout.lines.find(Boolean) ?? 1;
  rows.forEach((row, y) => {
    const line = layout.lines[y];
    for (; next < line; next++) {
      const note = /^\s*#/.test(old[next - 1]) ? old[next - 1] : noteOn(old[next - 1], layout);
      if (note) lines.push(note);
    }
    const note = next === line ? noteOn(old[next++ - 1], layout) : '';
    indices.push(lines.push(note ? `${row} ${note}` : row) - 1);
  });
  return [lines, indices];
}

/** The same ways, things and settings, and nothing new to warn of. */
function isFaithful(old: Compilation, { plan, diagnostics }: Compilation): boolean {
  const inHeader = ({ code }: { code: string }): boolean => /setting|value|miss|taken|repeated/.test(code);
  return (
    JSON.stringify(plan) === JSON.stringify(old.plan) &&
    diagnostics.filter(inHeader).length <= old.diagnostics.filter(inHeader).length
  );
}

/** Gives nothing where a classic drawing cannot say the same. */
export function convert(doc: Text): string | undefined {
  const old = compileMaze(doc.toString());
  const { plan, layout } = old;
  const drawing = plan && writeDrawing(plan, keyOf(old.legend));
  if (!drawing || !layout) return undefined;
  const typed = doc.toJSON();
  const [first, last] = [layout.lines.find(Boolean) ?? 1, layout.lines.findLast(Boolean) ?? 1];
  const [body, indices] = withComments(drawing.rows, typed, layout);

  const losesSymbols = old.diagnostics.some(
    ({ line, code, severity }) =>
      line >= first &&
      line <= last &&
      (severity === 'error' ? code.startsWith('extra') : !LOSES_NOTHING.has(code)),
  );
  const original = losesSymbols ? ['', ...typed.slice(first - 1, last).map((line) => `# ${line}`)] : [];
  const below = [...original, ...typed.slice(last).map(asComment)];
  const header = typed.slice(0, first - 1).map((line) => line.replace(DIALECT_LINE, '$1classic'));

  // A title that a plain maze passes over may be taken for a row of a classic one.
  for (const above of [header, header.map((line) => (DECLARATION.test(line) ? line : asComment(line)))]) {
    const rows = indices.map((index) => above.length + index + 1);
    const edit = new Edit(Text.of([...above, ...body, ...below]), rows);
    const text = keepReading(edit.declaring(drawing.declarations.join('\n') || undefined)).doc.toString();
    if (isFaithful(old, compileMaze(text))) return text;
  }
  return undefined;
}

/** Has a lattice read a cell to a character, as it was typed. */
export function keepAsDrawn(doc: Text, rows: readonly number[]): ChangeSet {
  const edit = new Edit(doc, rows);
  const line = doc.toJSON().findIndex((text) => DIALECT_LINE.test(text)) + 1;
  if (line === 0) return edit.declaring('dialect = classic').changes;
  const { from, to, text } = doc.line(line);
  return edit.with({ from, to, insert: text.replace(DIALECT_LINE, '$1classic') }).changes;
}

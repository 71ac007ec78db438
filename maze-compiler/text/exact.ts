// The header line `drawing = exact`, which leaves nothing to guess about where a drawing is: it starts
// below that line, it is classic, and a blank line between two of its rows is a row of floor.
import { linesOf } from './lines.ts';
import { LONGEST_TYPED_SIDE } from './prose.ts';
import type { Row } from './rows.ts';

export const EXACT_LINE = 'drawing = exact';

export const isExactLine = (line: string): boolean => /^\s*drawing\s*=\s*exact\s*(#|$)/i.test(line);

/** The number of that line, in a text that has it. */
export function findExactLine(text: string): number | undefined {
  if (!/exact/i.test(text)) return undefined;
  for (const line of linesOf(text)) if (isExactLine(line.text)) return line.line;
  return undefined;
}

/** Puts back the blank lines of `text` that lie between `rows`. Stops once no maze can have so many. */
export function withBlankRows(rows: readonly Row[], text: string): Row[] {
  const all: Row[] = [];
  let [next, previous] = [0, 0];
  for (const { line } of linesOf(text)) {
    if (next === rows.length) break;
    while (next > 0 && ++previous < line && all.length <= LONGEST_TYPED_SIDE)
      all.push({ ...rows[next], line: previous, text: '' });
    if (rows[next].line === line) all.push(rows[next++]);
    previous = line;
  }
  return all;
}

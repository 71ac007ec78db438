// Picks the first plain maze among the figures of a text, and reads the header that stands above it.
import { Header, readAlone } from '../text/header.ts';
import type { Legend } from '../text/legend.ts';
import { linesOf } from '../text/lines.ts';
import { LONGEST_TYPED_SIDE, warnOfText, withoutComments } from '../text/prose.ts';
import { holds, type Row, startOf, unindent } from '../text/rows.ts';
import type { Dialect } from '../text/settings.ts';
import { refuseConflict } from '../text/split.ts';
import { readCells } from './cells.ts';
import type { Drawing, Found } from './drawing.ts';
import { figuresOf, holdsProse } from './figures.ts';
import { Interpretation } from './interpretation.ts';
import { readLines } from './lines.ts';
import { findSeam, isOuterWall } from './seams.ts';
import { withoutSeparators } from './separators.ts';
import { isDrawnInLines } from './strokes.ts';

/** A text with more figures than this above its maze is something else. */
const MOST_FIGURES = 200;

/** The rows of each figure, or of each part of one, that may be a maze, and whether it is drawn in lines. */
function* candidatesOf(text: string, dialect?: Dialect): Generator<[readonly Row[], boolean], void> {
  let count = 0;
  for (const figure of figuresOf(text)) {
    const isLines = dialect ? dialect === 'lattice' : isDrawnInLines(figure);
    const whole = isLines ? withoutComments(figure, new Map()) : withoutSeparators(figure);
    for (let rest = whole; rest.length > 0 && count++ < MOST_FIGURES;) {
      const seam = findSeam(rest) ?? rest.length;
      yield [seam === whole.length ? whole : unindent(rest.slice(0, seam)), isLines];
      rest = rest.slice(seam);
    }
    if (count > MOST_FIGURES) return;
  }
}

/** Whether a drawing is more than a banner, a logo or a box around words. */
function isWhole({ rows, lattice, wall, floor = ' ' }: Drawing): boolean {
  const wordy = /[a-z]/i.test(wall ?? '') ? 0 : rows.filter(({ text }) => holdsProse(text)).length;
  if (rows.length < 3 || wordy * 6 > rows.length) return false;
  if (lattice) return lattice.xs.length > 2 && lattice.ys.length > 2;
  if (floor !== ' ' || holds(rows, /[SAPC]/i)) return true;
  if (!wall) return holds(rows, /\|.*[-+|].*\||\+.*\+.*\+/);
  return isOuterWall(rows[0]) && isOuterWall(rows[rows.length - 1]) && holds(rows, / |^$/);
}

/** Where the text holds nothing better, a few rows of anything will do, or even one of `#`. */
const isScrap = ({ rows, wall }: Drawing): boolean =>
  rows.length > 2 || (wall === '#' && holds(rows, /#.*#|\.\./));

const isClear = (drawing: Drawing): boolean => isWhole(drawing) && drawing.doubt !== 'sure';

function isSure(drawing: Drawing, declared: Legend): boolean {
  if (drawing.dialect === 'lattice') return true;
  return isClear(drawing) && new Interpretation(drawing, { declared }).hasEnds();
}

/** What a figure must be, by how much else in the text is drawn in `+ - |`. */
const TESTS = { none: isWhole, line: isClear, drawing: isSure, lastResort: isScrap };

export function findPlainMaze(
  text: string,
  overrides: readonly string[],
  dialect: Dialect | undefined,
  rival: keyof typeof TESTS,
): Found | undefined {
  const header = new Header(true);
  const { report } = header;
  const told = overrides.flatMap((line) => [...readAlone(line).header.legend]);
  const lines = linesOf(text);
  let next = lines.next();
  let drawing: Drawing | undefined;
  for (const [rows, isLines] of candidatesOf(text, dialect)) {
    for (; !drawing && !next.done && next.value.line < rows[0].line; next = lines.next()) {
      if (!refuseConflict(next.value, report)) header.read(next.value);
    }
    const declared = new Map([...header.legend, ...told]);
    const read = isLines ? readLines(rows, declared, dialect !== undefined) : readCells(rows, declared);
    if (read && drawing && isWhole(read)) {
      report.add(startOf(rows[0]), { cause: 'several-mazes' });
      break;
    }
    if (read && !drawing && TESTS[rival](read, declared)) drawing = read;
  }
  if (!drawing) return rival === 'none' ? findPlainMaze(text, overrides, dialect, 'lastResort') : undefined;
  // Prose may follow a plain maze, but a setting there would be lost.
  const last = drawing.rows[drawing.rows.length - 1].line;
  for (; !next.done && next.value.line < last + LONGEST_TYPED_SIDE; next = lines.next()) {
    const line = next.value;
    if (refuseConflict(line, report) || line.line <= last || !line.text.includes('=')) continue;
    if (readAlone(line.text).name !== undefined) warnOfText(line, 0, report);
  }
  header.overrule(overrides);
  return { header, drawing };
}

// Finds the maze in a text. A drawing in `+ - |` comes first if it has a `C` or is a lattice; then the
// first figure that is a plain maze; and last a drawing in `+ - |`, however little of it is done.
import type { Found } from './plain/drawing.ts';
import { findPlainMaze } from './plain/find-plain.ts';
import { asClassic, asRooms, fitsLattice, hasHunter } from './plain/lines.ts';
import { findDrawnPosts, insideOf } from './plain/posts.ts';
import { findSeam, findSecondMaze, isOuterWall } from './plain/seams.ts';
import { inStrokes, penOf } from './plain/strokes.ts';
import { findExactLine } from './text/exact.ts';
import type { Legend } from './text/legend.ts';
import { holdsWord } from './text/prose.ts';
import { type Row, startOf } from './text/rows.ts';
import type { Dialect } from './text/settings.ts';
import { type Parts, split } from './text/split.ts';

/** It decides how the header is found, so it cannot wait for the header to be read. */
function dialectIn(text: string): Dialect | undefined {
  if (!/dialect/i.test(text)) return undefined;
  const chosen = text.matchAll(/^[^\S\r\n]*dialect[^\S\r\n]*=[^\S\r\n]*"?(classic|lattice|blocks)\b/gim);
  return [...chosen].at(-1)?.[1].toLowerCase() as Dialect | undefined;
}

/** Words or a size between two drawings, rather than in a row of one. */
const isCaption = ({ text }: Row, legend: Legend): boolean =>
  /^\d+ \d+$/.test(text) || (!/^\s*[+|].*[+|]$/.test(text) && holdsWord(text, legend));

function withFirstClassic({ header, rows }: Parts): Found {
  if (rows.length === 0) return { header };
  const { report } = header;
  const isOne = header.settings.dialect !== undefined || report.has('merge-conflict');
  const mayHoldTwo = !isOne && rows.filter(({ text }) => text.includes('C')).length > 1;
  const drawn = mayHoldTwo ? rows.filter((row) => !isCaption(row, header.legend)) : [];
  const seam = findSecondMaze(drawn);
  if (seam) report.add(startOf(drawn[seam]), { cause: 'several-mazes' });
  return { header, drawing: asClassic(seam ? drawn.slice(0, seam) : rows) };
}

/** `overrides` are header lines from outside the file. */
export function findDrawing(text: string, overrides: readonly string[]): Found {
  const dialect = findExactLine(text) ? 'classic' : (dialectIn(overrides.join('\n')) ?? dialectIn(text));
  // Among `#`, and with no other stroke, `+` is one more symbol.
  const hasStrokes =
    text.includes('|') || (text.includes('+') && (/\+-|-\+/.test(text) || !text.includes('##')));
  const lacksStrokes = dialect === 'blocks' || (!dialect && !hasStrokes);
  const plain = lacksStrokes && findPlainMaze(text, overrides, dialect, 'none');
  if (plain) return plain;

  const strict = split(text, overrides, false);
  const { rows } = strict;
  const { legend } = strict.header;
  const isWall = (row: Row): boolean => /[+|]/.test(row.text) && !holdsWord(row.text, legend);
  const isOwn =
    !dialect && rows.some((row) => hasHunter([row], legend) && isWall(row)) && penOf(rows) === 'strokes';
  if (isOwn || lacksStrokes || dialect === 'classic') return withFirstClassic(strict);

  // Above a maze with no `C`, a line that is no setting may be a line of a README.
  const lacksHunter = !hasHunter(rows, legend);
  const { header } = strict.header.report.failed && lacksHunter ? split(text, overrides, true) : strict;
  const mayBeLattice =
    (dialect || lacksHunter) && rows.length > 0 && fitsLattice(rows) && penOf(rows) === 'strokes';
  const isOne = mayBeLattice && !findSeam(rows.filter((row) => !isCaption(row, legend)));
  const posts = isOne ? findDrawnPosts(inStrokes(rows, 'strokes'), '+o') : undefined;
  const drawing = asRooms(posts, dialect ? 1 : 2);
  if (drawing) return { header, drawing };

  const walls = rows.filter(isWall);
  const isBegun = walls.some(({ line }, rank) => line === walls[rank - 1]?.line + 1);
  const rival = isBegun ? 'drawing' : walls.length > 0 ? 'line' : 'none';
  const other = findPlainMaze(text, overrides, dialect, rival);
  if (other || !dialect || rows.length === 0) return other ?? withFirstClassic({ header, rows });
  header.report.add(posts && 'line' in posts ? posts : startOf(rows[0]), { cause: 'not-a-lattice' });
  return { header };
}

/**
 * Whether a text is a whole maze, though it may lack its ends or need a legend, rather than a header or a
 * few rows of one. It only finds the drawing, and builds no maze.
 */
export function holdsMaze(text: string): boolean {
  const { rows = [], lattice, wall, floor = ' ' } = findDrawing(text, []).drawing ?? {};
  if (rows.length < 3) return false;
  // The middle of a lattice is a lattice too, but has many openings above and below.
  const outer = lattice && insideOf(lattice).filter((_, y, all) => y === 0 || y === all.length - 1);
  if (outer) return outer.flatMap((row) => row.text.match(/ +/g) ?? []).length <= 4;
  if (isOuterWall(rows[0]) && isOuterWall(rows[rows.length - 1])) return true;
  // A field has no border at all, while rows from the middle of a maze have their side walls.
  const hasSideWalls = (row: Row): boolean => row.text[0] === wall && row.text.endsWith(wall);
  return wall !== undefined && floor !== ' ' && !rows.every(hasSideWalls);
}

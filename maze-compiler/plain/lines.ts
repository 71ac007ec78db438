// The second reader of plain mazes: lines between rooms. Lines that form no lattice are read as Dédale's
// own are, one character to a cell, so that a half-drawn maze never passes for something else.
import type { Span } from '../diagnostic.ts';
import type { Legend } from '../text/legend.ts';
import { LONGEST_TYPED_SIDE } from '../text/prose.ts';
import { holds, type Row, widthOf, withRowsOfSpaces } from '../text/rows.ts';
import type { Drawing } from './drawing.ts';
import { Interpretation } from './interpretation.ts';
import { findDrawnPosts, findImpliedPosts, type Lattice, shareOfPostsMet, tidyLattice } from './posts.ts';
import { inStrokes, penOf } from './strokes.ts';

export const fitsLattice = (rows: readonly Row[]): boolean =>
  Math.max(rows.length, widthOf(rows)) <= LONGEST_TYPED_SIDE;

/** Whether the rows hold Dédale's own hunter: a `C`, or a `c` that is no poster. */
export function hasHunter(rows: readonly Row[], declared: Legend): boolean {
  if ((declared.get('C')?.type ?? 'hunter') !== 'hunter') return false;
  return holds(rows, declared.has('c') ? /C/ : /C|(?<![a-z+-])c(?![a-z+-])/);
}

export const asClassic = (rows: readonly Row[]): Drawing => ({
  dialect: 'classic',
  rows: withRowsOfSpaces(rows),
});

/** Nothing, unless posts were found with at least `fewest` rooms each way. */
export function asRooms(found: Lattice | Span | undefined, fewest: number, post = ''): Drawing | undefined {
  if (!found || !('xs' in found) || Math.min(found.xs.length, found.ys.length) <= fewest) return undefined;
  const lattice = tidyLattice(found, post);
  return { dialect: 'lattice', rows: lattice.rows, lattice };
}

/** Strokes with no regular posts may be anything, so they count as a plain maze only with both its ends. */
function readLooseStrokes(rows: readonly Row[], declared: Legend): Drawing | undefined {
  const lattice = findImpliedPosts(rows);
  const rooms = lattice && shareOfPostsMet(lattice) > 0.75 ? asRooms(lattice, 3) : undefined;
  // Nobody draws by hand with a space for every post.
  if (lattice && rooms && lattice.xs.every((x) => (lattice.rows[lattice.ys[0]].text[x] ?? ' ') === ' '))
    return rooms;
  return [rooms, asClassic(rows)].find((each) => each && new Interpretation(each, { declared }).hasEnds());
}

/** `isTold` where the header says that this is a lattice. */
export function readLines(typed: readonly Row[], declared: Legend, isTold: boolean): Drawing | undefined {
  if (!fitsLattice(typed)) return asClassic(typed);
  const pen = penOf(typed);
  const rows = inStrokes(typed, pen);
  if (!isTold && rows.length === typed.length && hasHunter(rows, declared))
    return pen === 'box' ? asClassic(rows) : undefined;
  if (pen === 'box') return asRooms(findImpliedPosts(rows), 1) ?? asClassic(rows);
  // Underscores make sense as a lattice alone.
  if (pen === 'underscores') return asRooms(findImpliedPosts(rows), 1) ?? { dialect: 'lattice', rows: typed };

  const [post] = /[^\s|-]/.exec(rows[0].text) ?? ['+'];
  const fewest = isTold ? 1 : 2;
  return (
    asRooms(findDrawnPosts(rows, '+o'), fewest) ??
    asRooms(findDrawnPosts(rows, post), fewest, post) ??
    (isTold ? asRooms(findImpliedPosts(rows), 1) : readLooseStrokes(rows, declared))
  );
}

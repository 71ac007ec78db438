// Finds the lattice of a maze that is drawn as lines between rooms: the columns and rows of its posts.
import type { Span } from '../diagnostic.ts';
import { asLetter, MARKER_WORD } from '../text/prose.ts';
import { placeIn, restoreBlankRows, type Row, widthOf } from '../text/rows.ts';
import { BAR, DASH, POST, SPACE } from '../text/symbols.ts';

export interface Lattice {
  /** The drawing, with any row of rooms that was a blank line. */
  readonly rows: readonly Row[];
  /** The columns that hold posts, and the rows that do. */
  readonly xs: readonly number[];
  readonly ys: readonly number[];
}

/** The first of `positions` that breaks their pitch, which must leave room for a room. */
function findOutOfStep(positions: readonly number[]): number | undefined {
  const pitch = positions[1] - positions[0];
  return positions.slice(1).find((at, rank) => pitch < 2 || at !== positions[rank] + pitch);
}

/** A row with no wall at all, and no post, is a blank line between two rows of the other kind. */
function withOpenRows(rows: readonly Row[], hasPosts: (text: string) => boolean, isBare = false): Row[] {
  const isPosts = (y: number): boolean => hasPosts(rows[y].text);
  return restoreBlankRows(rows, (y) => isPosts(y - 1) === isPosts(y) && (isBare || isPosts(y)));
}

/** The lattice in which every post is drawn, as `post`; or the place of the slip that keeps it from being one. */
export function findDrawnPosts(typed: readonly Row[], post: string): Lattice | Span {
  const isPost = (symbol: string | undefined): boolean => symbol !== undefined && post.includes(symbol);
  const top = typed.find(({ text }) => post.split('').some((symbol) => text.includes(symbol))) ?? typed[0];
  const xs = top.text.split('').flatMap((symbol, x) => (isPost(symbol) ? x : []));
  const stray = xs.length < 2 ? 0 : findOutOfStep(xs);
  if (stray !== undefined) return placeIn(top, stray);

  const rows = withOpenRows(typed, (text) => isPost(text[xs[0]]));
  const ys = rows.flatMap(({ text }, y) => (isPost(text[xs[0]]) ? y : []));
  const past = xs[xs.length - 1] + 1;
  for (const [y, row] of rows.entries()) {
    const { text } = row;
    const missing = isPost(text[xs[0]]) ? xs.find((x) => !isPost(text[x])) : undefined;
    if (missing !== undefined) return placeIn(row, missing);
    const isAboveOrBelow = y < ys[0] || y > ys[ys.length - 1];
    if (isAboveOrBelow && !/--|\|.*\|/.test(text)) continue;
    const outer = isAboveOrBelow ? text : text.slice(0, xs[0]).padEnd(past) + text.slice(past);
    if (/[+|]/.test(outer)) return placeIn(row, outer.search(/[+|]/));
  }
  const irregular = ys.length < 2 ? ys[0] : findOutOfStep(ys);
  return irregular === undefined ? { rows, xs, ys } : placeIn(rows[irregular], xs[0]);
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/** Each even spacing, from the widest, that has a position wherever `used` is set. */
function* spacingsOf(used: Uint8Array): Generator<number[], void> {
  const [first, last] = [used.indexOf(1), used.lastIndexOf(1)];
  const widest = used.reduce((pitch, isUsed, at) => (isUsed ? gcd(pitch, at - first) : pitch), 0);
  for (let pitch = Math.min(widest, 12); pitch >= 2; pitch--) {
    if (widest % pitch === 0)
      yield Array.from({ length: (last - first) / pitch + 1 }, (_, rank) => first + rank * pitch);
  }
}

/** Whether each stretch between two posts is all `stroke` or has no space beside it, or else has none of it. */
function isWholeOrAbsent(posts: readonly number[], stroke: number, codeAt: (at: number) => number): boolean {
  for (let rank = 1; rank < posts.length; rank++) {
    let [strokes, spaces] = [0, 0];
    for (let at = posts[rank - 1] + 1; at < posts[rank]; at++) {
      const code = codeAt(at) || SPACE;
      if (code === stroke) strokes++;
      else if (code === SPACE) spaces++;
    }
    if (strokes > 0 && spaces > 0) return false;
  }
  return true;
}

/** The lattice whose posts are implied by its walls, each of which must run from one post to the next. */
export function findImpliedPosts(typed: readonly Row[]): Lattice | undefined {
  const rows = withOpenRows(typed, (text) => /[-+]/.test(text), true);
  const [columns, lines] = [new Uint8Array(widthOf(rows)), new Uint8Array(rows.length)];
  rows.forEach(({ text }, y) => {
    for (let x = 0; x < text.length; x++) {
      const code = text.charCodeAt(x);
      if (code === BAR || code === POST) columns[x] = 1;
      if (code === DASH || code === POST) lines[y] = 1;
    }
  });
  const isWholeAcross = (xs: number[]): boolean =>
    rows.every(({ text }, y) => {
      if (!lines[y]) return true;
      const isWithin = !/-/.test(text.slice(0, xs[0]) + text.slice(xs[xs.length - 1] + 1));
      return isWithin && isWholeOrAbsent(xs, DASH, (x) => text.charCodeAt(x));
    });
  const xs = [...spacingsOf(columns)].find(isWholeAcross);
  if (!xs) return undefined;
  const isWholeDown = (ys: number[]): boolean =>
    !rows.some(({ text }, y) => (y < ys[0] || y > ys[ys.length - 1]) && text.includes('|')) &&
    (ys[1] - ys[0] === 2 || xs.every((x) => isWholeOrAbsent(ys, BAR, (y) => rows[y].text.charCodeAt(x))));
  const ys = [...spacingsOf(lines)].find(isWholeDown);
  return ys && { rows, xs, ys };
}

/** The share of the posts that a wall meets. In a maze that is most; around a few large rooms it is not. */
export function shareOfPostsMet({ rows, xs, ys }: Lattice): number {
  const isMet = (x: number, y: number): boolean =>
    rows[y].text[x - 1] === '-' ||
    rows[y].text[x + 1] === '-' ||
    rows[y - 1]?.text[x] === '|' ||
    rows[y + 1]?.text[x] === '|';
  return ys.reduce((sum, y) => sum + xs.filter((x) => isMet(x, y)).length, 0) / (xs.length * ys.length);
}

/** With a letter for each marker that is spelt out, `+` for posts drawn as `post`, and no numbers around it. */
export function tidyLattice(lattice: Lattice, post: string): Lattice {
  const { xs, ys } = lattice;
  const [left, right] = [xs[0], xs[xs.length - 1] + 1];
  const unnumbered = (text: string): string => text.replace(/\d/g, ' ');
  const rows = lattice.rows.map((row, y) => {
    const { text } = row;
    if (y < ys[0] || y > ys[ys.length - 1]) return { ...row, text: unnumbered(text) };
    const hasPosts = post !== '' && (y - ys[0]) % (ys[1] - ys[0]) === 0;
    const inner = text.slice(left, right).replace(MARKER_WORD, asLetter);
    const posted = hasPosts ? inner.replace(/./g, (symbol, x) => (x % (xs[1] - left) ? symbol : '+')) : inner;
    return { ...row, text: unnumbered(text.slice(0, left)) + posted + unnumbered(text.slice(right)) };
  });
  return { ...lattice, rows };
}

/** The drawing from its first post to its last, with each corner drawn. */
export function insideOf({ rows, xs, ys }: Lattice): Row[] {
  const [left, right] = [xs[0], xs[xs.length - 1]];
  return rows.slice(ys[0], ys[ys.length - 1] + 1).map((row, y) => {
    const text = row.text.slice(left, right + 1).padEnd(right - left + 1);
    if (y % (ys[1] - ys[0]) > 0) return { ...row, text };
    const isOuter = y === 0 || y === ys[ys.length - 1] - ys[0];
    const undrawn = isOuter ? /[ o]/g : /^[ o]|[ o]$/g;
    return { ...row, text: text.replace(undrawn, (symbol, x) => (x % (xs[1] - left) ? symbol : '+')) };
  });
}

/** The markers that stand alone outside the walls, by a gap. */
export function markersAround({ rows, xs, ys }: Lattice): string {
  const outside = rows.map(({ text }, y) => {
    const isBeside = y >= ys[0] && y <= ys[ys.length - 1];
    return isBeside ? `${text.slice(0, xs[0])} ${text.slice(xs[xs.length - 1] + 1)}` : text;
  });
  return outside.flatMap((text) => text.match(/\b[SEFGTsef]\b/g) ?? []).join('');
}

// Judges which kind of maze a drawing is, and lays it on a sheet accordingly.

import type { Report } from '../diagnostic.ts';
import { closeLattice, findLattice, type Flaw, LATTICE_PITCH, redrawLattice } from '../grid/lattice.ts';
import { copyToSheet, type Sheet } from '../grid/sheet.ts';
import { refuseSize } from '../limits.ts';
import { LIMITS } from '../maze.ts';
import { BUILT_IN, type Legend, PLAIN_MARKERS } from './legend.ts';
import type { Drawing } from './rows.ts';
import type { Dialect } from './settings.ts';
import { LONGEST_TYPED_SIDE } from './prose.ts';
import type { Parts } from './split.ts';

export interface Reading {
  readonly dialect: Dialect;
  readonly sheet: Sheet;
  /** The meaning of every symbol, built in or declared. */
  readonly legend: Legend;
  /** In a plain maze with no `C`, how many cells apart two markers may be and still be one. Else 0. */
  readonly markerSpacing: number;
  /** Why a classic drawing that starts as a lattice is not one. */
  readonly flaw?: Flaw;
}

/** Returns nothing where it has reported an error. */
export function readDialect(
  { header, blocks }: Parts,
  drawing: Drawing,
  report: Report,
): Reading | undefined {
  const { rows, indent } = drawing;
  const widest = rows.reduce((a, b) => (b.text.length > a.text.length ? b : a));
  const width = widest.text.length;
  const chosen = header.settings.dialect;
  const hunter = header.legend.has('c') ? /C/ : /C|(?<![a-z+-])c(?![a-z+-])/;
  const hasHunter = rows.some(({ text }) => hunter.test(text));
  const mayBeLattice = chosen ? chosen === 'lattice' : !blocks && !hasHunter;
  const fits = Math.max(width, rows.length) <= LONGEST_TYPED_SIDE;
  const found = mayBeLattice && fits ? findLattice(drawing, chosen ? 1 : 2) : undefined;
  const [lattice, flaw] = found && 'problem' in found ? [undefined, found] : [found, undefined];

  const [across, down] = lattice
    ? [lattice.xs, lattice.ys].map((posts) => (posts.length - 1) * LATTICE_PITCH + 1)
    : [width, rows.length];
  const tooFar =
    across > LIMITS.side
      ? { line: widest.line, column: indent + Math.min(width, LIMITS.side + 1) }
      : { line: rows[Math.min(LIMITS.side, rows.length - 1)].line, column: 1 };
  if (refuseSize(across, down, tooFar, report)) return undefined;
  if (chosen === 'lattice' && !lattice) {
    const place = flaw?.place ?? { line: rows[0].line, column: indent + 1 };
    report.add(place, { cause: 'not-a-lattice', flaw: flaw?.problem });
    return undefined;
  }

  const plain = (blocks || lattice) && !hasHunter;
  // Markers may be lowercase, in a maze that has no capital one.
  const hasCapital = plain && rows.some(({ text }) => text.includes('S'));
  const markers = plain ? [...PLAIN_MARKERS].filter(([symbol]) => !hasCapital || symbol < 'a') : [];
  const legend = new Map([...BUILT_IN, ...markers, ...header.legend]);
  if (!lattice) {
    const dialect = blocks ? 'blocks' : 'classic';
    return { dialect, sheet: copyToSheet(drawing, width), legend, markerSpacing: plain ? 1 : 0, flaw };
  }
  const sheet = redrawLattice(drawing, lattice, legend, report);
  closeLattice(sheet, legend, report);
  return { dialect: 'lattice', sheet, legend, markerSpacing: plain ? LATTICE_PITCH : 0 };
}

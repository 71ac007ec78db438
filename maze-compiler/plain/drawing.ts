// What the readers make of a text: rows, and enough of their spelling to tell wall from floor.
import type { Header } from '../text/header.ts';
import type { Census, Row } from '../text/rows.ts';
import type { Dialect } from '../text/settings.ts';
import type { Lattice } from './posts.ts';

export interface Drawing {
  readonly dialect: Dialect;
  /** One character to a cell, or lines in `+ - |`. */
  readonly rows: readonly Row[];
  readonly lattice?: Lattice;
  /** In a grid of cells, the main symbol for each, and how often every symbol is drawn, if that is known. */
  readonly wall?: string;
  readonly floor?: string;
  readonly census?: Census;
  /** Whether wall and floor could be the other way round. */
  readonly doubt?: 'possible' | 'sure';
}

/** A way to read a text. Its header's report holds what there is to say of it so far. */
export interface Found {
  readonly header: Header;
  readonly drawing?: Drawing;
}

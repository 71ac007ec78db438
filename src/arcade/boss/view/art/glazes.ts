// The colours of a black-figure vase: clay, black slip, added red and white, and lines cut back to the clay.
import { ink } from '../../../kit/drawing.ts';
import type { Brush } from '../../../kit/strokes.ts';

export const GLAZE = {
  clay: 0xd9803c,
  paleClay: 0xeaa860,
  thinSlip: 0x8a4218,
  black: 0x1a0f0c,
  red: 0x92201c,
  white: 0xfbf0d6,
  gold: 0xffcf52,
} as const;

/** A black shape, parted from whatever it overlaps by a cut line. */
export const FIGURE: Brush = { fill: ink(GLAZE.black), line: ink(GLAZE.paleClay), width: 1.1 };
export const CUT: Brush = { line: ink(GLAZE.paleClay), width: 0.75 };
export const BLACK: Brush = { fill: ink(GLAZE.black) };
export const CLAY: Brush = { fill: ink(GLAZE.clay) };
export const RED: Brush = { fill: ink(GLAZE.red) };
export const WHITE: Brush = { fill: ink(GLAZE.white) };
export const BLACK_LINE: Brush = { line: ink(GLAZE.black) };
export const EDGED_WHITE: Brush = { ...WHITE, ...BLACK_LINE, width: 1.8 };
export const EDGED_RED: Brush = { ...RED, ...BLACK_LINE, width: 1.8 };
export const EDGED_GOLD: Brush = { fill: ink(GLAZE.gold), ...BLACK_LINE, width: 2 };

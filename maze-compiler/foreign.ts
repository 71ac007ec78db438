// Names the files that people try as mazes, and that are something else.
import type { Offer } from './diagnostic.ts';
import type { Foreign } from './faults.ts';
import { POPULATE } from './offers.ts';

/** A replay's file opens with this, and then the version of its format. */
export const REPLAY_SIGNATURE = 'DEDALE-REPLAY ';

/** By how each begins, once decoded as UTF-8. A byte that is no text has become U+FFFD. */
const SIGNATURES: Record<Foreign, RegExp> = {
  replay: new RegExp(`^${REPLAY_SIGNATURE}`),
  // oxlint-disable-next-line no-control-regex
  image:
    /^(\uFFFDPNG|\uFFFD{3,4}[^]{0,4}(JFIF|Exif|\0)|GIF8[79]a|RIFF[^]{1,4}WEBP|BM[^]{1,8}\0|II\*\0|MM\0\*|[^]{4}ftyp|P[1-6]\s+(#.*\s+)*\d+\s+\d+\s|\/\* XPM|(<[?!][^>]*>\s*)*<svg\b)/,
  // oxlint-disable-next-line no-control-regex
  document: /^(%PDF-|PK\x03\x04|\{\\rtf)/,
  'moving-ai': /^type\s+octile\b/,
  tiled: /^(<\?xml[^>]*>\s*)?<map\b|^\s*\{[^]*"(tiledversion|tileheight)"/,
  doom: /^[IP]WAD/,
  sokoban: /^(?=[^]*^[ #]*#[ #.*$]*[@+][ #.*$]*#$)(?=[^]*^[ #]*#[ #.*@+]*\$[ #.*$@+]*$)/m,
  'wall-codes': /^(?=[^]{0,200}[2-9][^]{0,200}[a-f])([\da-f]{4,}(\s+|$)){3}/i,
};

export function findForeign(text: string): Foreign | undefined {
  const opening = text.slice(0, 2000);
  return (Object.keys(SIGNATURES) as Foreign[]).find((kind) => SIGNATURES[kind].test(opening));
}

/** Two kinds of map are grids of cells, whose ground can be played. */
export const FOREIGN_OFFERS: Partial<Record<Foreign, readonly Offer[]>> = {
  'moving-ai': [
    [...Array.from('@OTW', (symbol) => `${symbol} = wall`), 'G = floor', 'S = floor', ...POPULATE],
  ],
  sokoban: [['@ = hunter', '+ = hunter', '$ = floor', '* = floor', ...POPULATE]],
};

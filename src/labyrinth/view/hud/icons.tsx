// The HUD's pictures, each one path in a box of 24 by 24.
import type { JSX } from 'preact';
import { PIECES } from '../../../../maze-compiler/pieces.ts';
import { LOCK_SIGNS } from '../../../../maze-compiler/things.ts';

const PATHS = {
  ...LOCK_SIGNS,
  garrison: PIECES.guardian.glyph,
  loot: PIECES.loot.glyph,
  smoke: PIECES.smoke.glyph,
  noise: 'M2 9h4v6H2zM9 5q6 7 0 14h3q6-7 0-14zM15 1q9 11 0 22h3q9-11 0-22z',
  health: 'M12 21.5C5 16 2 12.5 2 8.5a5.2 5.2 0 0 1 10-2 5.2 5.2 0 0 1 10 2c0 4-3 7.5-10 13z',
  crossbow:
    'M12 0l2.4 4H13v1.1c4 .3 7.6 2 11 5.4l-1 1.3-10 4.4V24h-2v-7.8L1 11.8l-1-1.3c3.4-3.4 7-5.1 11-5.4V4H9.6zM11 7.6c-3 .3-5.8 1.4-8.4 3.6L11 15zM13 7.6V15l8.4-3.8C18.8 9 16 7.9 13 7.6z',
  scattergun: 'M24 4v12c-2.5-2.5-5-3.5-9-3.5h-2V16h-3v-3H8l-3.5 7L0 18l3-8.5 4-2h8c4 0 6.5-1 9-3.5z',
  lance:
    'M0 22.5l11.8-11.8 1.5 1.5L1.5 24zM24 0l-2 5.5 1.8 3-3 .9-.8 3.3-3-1.7-3 .5-1.5-1.5.500-3-1.7-3 3.3-.8.900-3L18.5 2zM17 4.8a2.2 2.2 0 1 0 .01 0z',
  pebble: 'M4 13c0-4 4-7.5 9.5-7.5S21 9 20.5 13 16 19 11 19s-7-2.5-7-6z',
  key: 'M6 6a6 6 0 1 0 5.7 8H17v4h3v-4h1v3h3v-7H11.7A6 6 0 0 0 6 6zm0 3.5a2.5 2.5 0 1 1 0 5 2.5 2.5 0 0 1 0-5z',
  treasure:
    'M11 2h2v5c3 0 6-2 7.5-4.5 3.3 4 3.3 9 0 13C19 13 16 11 13 11v12h-2V11c-3 0-6 2-7.5 4.5-3.3-4-3.3-9 0-13C5 5 8 7 11 7z',
};

export function Icon({ name, ink }: Readonly<{ name: keyof typeof PATHS; ink?: string }>): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" fill={ink ?? 'currentColor'} aria-hidden="true">
      <path d={PATHS[name]} fill-rule="evenodd" />
    </svg>
  );
}

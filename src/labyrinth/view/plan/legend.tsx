// The key to the map. It lists only what the maze holds.
import type { JSX } from 'preact';
import { type Mark, PIECES } from '../../../../maze-compiler/pieces.ts';
import { TILE } from '../../../../maze-compiler/terrain.ts';
import { markOf, thingsOf } from '../../../../maze-compiler/things.ts';
import { say } from '../../../platform/language.ts';
import type { World } from '../../rules/world.ts';
import { INK, TILE_INK } from './inks.ts';
import { LANDMARKS, SHAPES } from './symbols.ts';
import { WORDS } from './words.ts';

export function listMarks({ maze, terrain }: World): Mark[] {
  return [
    { name: WORDS.yourRoute, glyph: SHAPES.arrow, colour: INK.hunter },
    { ...PIECES.treasure, name: WORDS.goal, colour: INK.treasure },
    ...LANDMARKS.flatMap((name) =>
      thingsOf(maze, name)
        .slice(0, 1)
        .map((first) => ({ ...PIECES[name], colour: markOf(name, first).colour })),
    ),
    ...(['cracked', 'crate'] as const)
      .filter((name) => terrain.tiles.includes(TILE[name]))
      .map((name) => ({ ...PIECES[name], glyph: SHAPES.tile, colour: TILE_INK[name] ?? INK.paper })),
  ];
}

export function Legend({ marks }: { readonly marks: readonly Mark[] }): JSX.Element {
  return (
    <ul class="legend">
      {marks.map(({ name, glyph, colour }) => (
        <li key={name.en}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={glyph} fill={colour} fill-rule="evenodd" />
          </svg>
          {say(name)}
        </li>
      ))}
    </ul>
  );
}

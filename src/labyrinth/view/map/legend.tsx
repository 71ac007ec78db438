// The key to the map. It lists only what the maze holds.
import type { JSX } from 'preact';
import { type Mark, PIECES } from '../../../../maze-compiler/pieces.ts';
import { TILE } from '../../../../maze-compiler/terrain.ts';
import { LOCK_COLOURS, markOf, type PieceName, thingsOf } from '../../../../maze-compiler/things.ts';
import { say } from '../../../platform/language.ts';
import type { World } from '../../rules/world.ts';
import { CARRIER_MARK, keyOn, STATE_MARKS } from './guardian-marks.ts';
import { INK, TILE_INK } from './inks.ts';
import { FLOORS, LANDMARKS } from './landmarks.ts';
import { SHAPES } from './symbols.ts';
import { WORDS } from './words.ts';

export function listMarks({ maze, terrain, guardians, garrison }: World): Mark[] {
  const firstOf = (name: PieceName): Mark[] =>
    thingsOf(maze, name)
      .slice(0, 1)
      .map((first) => ({ ...PIECES[name], colour: markOf(name, first).colour }));
  const carried = guardians.map(keyOn).find(Boolean);
  return [
    { name: WORDS.yourRoute, glyph: SHAPES.arrow, colour: INK.hunter },
    { ...PIECES.treasure, name: WORDS.goal, colour: INK.treasure },
    ...LANDMARKS.flatMap(firstOf),
    ...firstOf('beat').map((mark) => ({ ...mark, glyph: SHAPES.line })),
    ...FLOORS.flatMap(firstOf).map((mark) => ({ ...mark, glyph: SHAPES.tile })),
    ...(['cracked', 'crate', 'grille'] as const)
      .filter((name) => terrain.tiles.includes(TILE[name]))
      .map((name) => ({ ...PIECES[name], glyph: SHAPES.tile, colour: TILE_INK[name] ?? INK.paper })),
    ...(carried ? [{ ...CARRIER_MARK, colour: LOCK_COLOURS[carried] }] : []),
    ...Object.entries(STATE_MARKS).flatMap(([state, mark]) =>
      guardians.some((each) => each.state === state && each.health > 0) ? mark : [],
    ),
    ...(garrison.wariness.state === 'at-ease'
      ? []
      : [{ name: WORDS.evidence, glyph: SHAPES.alert, colour: INK.heard }]),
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

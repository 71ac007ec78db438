// The key to the map. It lists only what the maze holds.
import type { JSX } from 'preact';
import { TILE } from '../../../../maze-compiler/terrain.ts';
import { say } from '../../../platform/language.ts';
import type { World } from '../../rules/world.ts';
import { LOCK_INK, TILE_INK } from './inks.ts';
import { OUTLINES, type Sign, SIGNS } from './symbols.ts';
import { LEGEND } from './words.ts';

type Entry = readonly [name: keyof typeof LEGEND, sign: Sign];

export function listSigns({ maze, terrain }: World): Entry[] {
  const [key, door] = [maze.keys.at(0), maze.doors.at(0)];
  const entries: (Entry | false | undefined)[] = [
    ['hunter', SIGNS.hunter],
    ['goal', SIGNS.goal],
    key && ['key', { ...SIGNS.key, ink: LOCK_INK[key.lock] }],
    door && ['door', { ...SIGNS.door, ink: LOCK_INK[door.lock] }],
    maze.cabinets.length > 0 && ['cabinet', SIGNS.cabinet],
    maze.teleporters.length > 0 && ['teleporter', SIGNS.teleporter],
    maze.medkits.length > 0 && ['medkit', SIGNS.medkit],
    maze.weapons.length > 0 && ['weapon', SIGNS.weapon],
    maze.secrets.length > 0 && ['secret', SIGNS.secret],
    terrain.tiles.includes(TILE.cracked) && ['cracked', { shape: 'tile', ink: TILE_INK.cracked }],
    maze.crates.length > 0 && ['crate', { shape: 'tile', ink: TILE_INK.crate }],
  ];
  return entries.filter((entry) => !!entry);
}

export function Legend({ entries }: { readonly entries: readonly Entry[] }): JSX.Element {
  return (
    <ul class="legend">
      {entries.map(([name, { shape, ink }]) => (
        <li key={name}>
          <svg viewBox="-1.2 -1.2 2.4 2.4" aria-hidden="true">
            <path d={OUTLINES[shape]} fill={ink} fill-rule="evenodd" />
          </svg>
          {say(LEGEND[name])}
        </li>
      ))}
    </ul>
  );
}

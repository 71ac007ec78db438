// The things of a maze that show on the map, each as it now is.
import type { Cell, Lock } from '../../../../maze-compiler/maze.ts';
import { markOf, type PieceName, piecesWith, type Thing } from '../../../../maze-compiler/things.ts';
import { isShut } from '../../rules/barriers.ts';
import { centreOf, indexOf } from '../../rules/space/grid.ts';
import type { World } from '../../rules/world.ts';
import { drawBeats } from './beats.ts';
import type { Explored } from './explored.ts';
import type { MapCanvas } from './map-canvas.ts';
import { drawSign } from './symbols.ts';

/** Floors that colour their cell. */
export const FLOORS = ['gravel', 'carpet'] as const;
// oxfmt-ignore
const FIXTURES = [
  'door', 'plainDoor', 'gate', 'lever', 'plate', 'jar', 'gong', 'note', 'shrine', 'exit', 'cabinet', 'teleporter',
] as const;
export const LANDMARKS = [...FIXTURES, 'spikes', ...piecesWith('isPickup')] as const;

/** How strongly a floor shows, and a thing that is open or used up. */
const FAINT = { floor: 0.45, spent: 0.35 } as const;

type IsSpent = { readonly [Name in PieceName]?: (world: World, thing: Thing<Name>) => boolean };

const isOpen = (world: World, barrier: Cell): boolean => !isShut(world, barrier);
const isTripped = ({ tripped }: World, { lock }: { readonly lock: Lock }): boolean => tripped.has(lock);

const IS_SPENT: IsSpent = {
  door: isOpen,
  plainDoor: isOpen,
  gate: isOpen,
  lever: isTripped,
  plate: isTripped,
  gong: ({ unhookedGongs }, gong) => unhookedGongs.has(gong),
  cabinet: ({ cabinetsWon }, cabinet) => cabinetsWon.has(cabinet),
};

function isSpent<Name extends PieceName>(world: World, name: Name, thing: Thing<Name>): boolean {
  return IS_SPENT[name]?.(world, thing) ?? false;
}

/** Draws what has been explored, or all where `explored` is left out. */
export function drawLandmarks(map: MapCanvas, world: World, explored?: Explored): void {
  const { things, terrain, refuge } = world;
  const { pen } = map;
  const near = things.near(map.centre, Math.ceil(Math.max(map.across, map.down) / 2));
  const shows = (at: Cell): boolean => map.shows(at) && explored?.has(indexOf(terrain, at)) !== false;
  function draw(name: PieceName, thing: Cell): void {
    if (!shows(thing)) return;
    const { glyph, colour, sign } = markOf(name, thing);
    const at = centreOf({ x: Math.floor(thing.x), y: Math.floor(thing.y) });
    if (thing === refuge?.shrine) map.ring(at, colour, 1.7 * map.symbolSize);
    map.stamp(glyph, at.x, at.y, colour, 0.9);
    if (sign) drawSign(map, at, sign, colour);
  }

  pen.globalAlpha = FAINT.floor;
  for (const name of FLOORS) map.tint(near[name].filter(shows), markOf(name).colour);
  pen.globalAlpha = 0.8;
  // Spikes come in fields, so they get a symbol only where it fits its cell.
  if (map.symbolSize < 0.6) for (const spikes of near.spikes) draw('spikes', spikes);
  else map.tint(near.spikes.filter(shows), markOf('spikes').colour);
  drawBeats(map, world.maze, shows);
  for (const pause of near.pause) if (shows(pause)) map.disc(centreOf(pause), markOf('pause').colour, 0.4);
  for (const name of FIXTURES) {
    for (const thing of near[name]) {
      pen.globalAlpha = isSpent(world, name, thing) ? FAINT.spent : 1;
      draw(name, thing);
    }
  }
  pen.globalAlpha = 1;
  for (const pickup of near.pickups) draw(pickup.kind, pickup);
}

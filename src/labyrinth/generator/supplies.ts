// What helps the hunter: supplies at the way into each wing, and a cabinet and a pair of teleporters off the short way.
import { ARCADE_GAMES } from '../../../maze-compiler/maze.ts';
import { distance } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import { middleOf } from './area.ts';
import { across, roomsOf, type Wing } from './plan.ts';
import type { Recipe } from './recipe.ts';
import { FLOOR, type Sketch } from './sketch.ts';
import { Spots } from './spots.ts';

/** They lie where nobody can miss them, or their luck would decide how hard a heist is. */
export function supply(sketch: Sketch, wings: readonly Wing[], recipe: Recipe, random: Random): void {
  wings.forEach((wing, rank) => {
    const [porch = wing.rooms[0]] = roomsOf(wing, 'porch');
    const wayIn = porch.borders.find(
      (border) => border.doorway && across(border, porch).wing === wings[rank - 1],
    );
    const entrance = wayIn ? middleOf(wayIn.wall) : porch.hub;
    const things = recipe.weapons.slice(rank, rank + 1);
    if (rank > 0) things.push(...recipe.supplies);
    if (rank > 0 && rank % 2 === 0 && recipe.hasShrine) things.push('shrine');
    const spots = new Spots(sketch, porch, random);
    for (const thing of things) spots.put(thing, (cell) => -distance(cell, entrance));
  });
}

export function addDiversions(sketch: Sketch, wings: readonly Wing[], random: Random): void {
  if (wings.length < 3) return;
  const sideRooms = (): Spots[] =>
    random
      .shuffled(roomsOf(random.pick(wings), 'treasury', 'barracks'))
      .slice(0, 2)
      .map((room) => new Spots(sketch, room, random));
  sideRooms()
    .at(0)
    ?.obstruct(`cabinet ${random.pick(ARCADE_GAMES)} gives medkit`);
  // Both ends lie in one wing, so that the pair passes no lock.
  const ends = sideRooms().flatMap((spots) => spots.obstruct('teleporter') ?? []);
  if (ends.length === 1) sketch.set(ends[0], FLOOR);
}

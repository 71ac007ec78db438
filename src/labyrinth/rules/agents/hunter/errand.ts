// The hunter's next errand, as the solver gives it.
import { LOCKS } from '../../../../../maze-compiler/maze.ts';
import type { KeyPlace } from '../../../../../maze-compiler/reach.ts';
import { type Errand, findErrand } from '../../../../../maze-compiler/solve.ts';
import { distance, type Vector } from '../../../../core/math.ts';
import { centreOf } from '../../space/grid.ts';
import type { Item } from '../../things.ts';
import type { World } from '../../world.ts';

const cellAt = ({ x, y }: Readonly<Vector>): Vector => ({ x: Math.floor(x), y: Math.floor(y) });

/** As drawn, on their guardians, or where those fell. */
function findKeys({ maze, guardians, things }: World): KeyPlace[] {
  const placed = (item: Item, at: Readonly<Vector>, guardian?: number): KeyPlace[] =>
    item.kind === 'key' ? [{ lock: item.lock, guardian, ...cellAt(at) }] : [];
  return maze.keys.concat(
    guardians.flatMap((guardian) => guardian.carries.flatMap((item) => placed(item, guardian, guardian.id))),
    things.dropped().flatMap((pickup) => placed(pickup, pickup)),
  );
}

/** Asks the solver what to do next. It takes a search of the maze. */
export function nextErrand(world: World): Errand {
  const { maze, hunter, cabinetsWon, tripped } = world;
  const prizes = new Set([...hunter.keys, ...Array.from(cabinetsWon, ({ prize }) => prize)]);
  const errand = findErrand(maze, {
    at: cellAt(hunter.hiding?.from ?? hunter.feet),
    unlocked: LOCKS.filter((lock) => prizes.has(lock)),
    tripped: [...tripped],
    keys: findKeys(world),
    hasTreasure: hunter.hasTreasure,
  }) ?? { kind: 'treasure', ...maze.treasure };
  return { ...errand, ...centreOf(errand) };
}

/** The share of its distance from the hunter by which a key's carrier may have strayed from the errand's place. */
const STRAY = 0.25;

/** Keeps an errand up with the guardian who carries its key: roughly from afar, since each move costs a search. */
export function followCarrier(world: World, errand: Errand): Errand {
  if (errand.guardian === undefined) return errand;
  const carrier = world.guardians[errand.guardian];
  if (carrier.carries.length === 0) return nextErrand(world);
  const hasStrayed = distance(carrier, errand) > STRAY * distance(carrier, world.hunter);
  return hasStrayed ? { ...errand, x: carrier.x, y: carrier.y } : errand;
}

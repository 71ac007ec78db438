// Finds a maze's things by where they are. There may be millions, so it keeps three numbers for each cell
// and nothing for each thing.
import type { Cell, Maze } from '../../../maze-compiler/maze.ts';
import {
  type Details,
  piecesWith,
  type PieceWith,
  rowOf,
  type Thing,
  thingsOf,
} from '../../../maze-compiler/things.ts';
import type { Vector } from '../../core/math.ts';
import { centreOf, indexOf } from './space/grid.ts';

type Listed = PieceWith<'list'>;
const LISTED = piecesWith('list');

const IS_PICKUP = LISTED.map((name) => rowOf(name).isPickup);
/** Most pieces are not near, and share these empty lists. */
const NOTHING = Object.fromEntries([...LISTED, 'pickups'].map((name) => [name, []]));

export type PickupKind = PieceWith<'isPickup'>;

export type Item<Kind extends PickupKind = PickupKind> = {
  [Each in Kind]: { readonly kind: Each } & Details<Each>;
}[Kind];

/** An item on the floor. One that was dropped in play says how many shots it holds, or else 1. */
export type Pickup = Item & Readonly<Vector> & { readonly dropped?: number };

/** It is shut for as long as its tile is a door. Once open, it stays open. */
export type Door = Thing<'door'>;

/** The things around a place, by piece and in reading order. */
export type Neighbours = { readonly [Name in Listed]: Thing<Name>[] } & { readonly pickups: Pickup[] };

export class Things {
  private readonly maze: Maze;
  private readonly lists: readonly (readonly Cell[])[];
  /** By cell: the piece that is there, as 1 + its place in `LISTED` or else 0, and the thing's place in its list. */
  private readonly pieces: Uint8Array;
  readonly ranks: Int32Array;
  /** By cell. These alone may share one. */
  private readonly drops = new Map<number, Pickup[]>();
  /** By cell: 1 once anything has been dropped there. */
  private readonly hasDrops: Uint8Array;
  /** It rises whenever a pickup is taken or dropped. */
  changes = 0;

  constructor(maze: Maze) {
    this.maze = maze;
    this.lists = LISTED.map((name) => thingsOf(maze, name));
    this.pieces = new Uint8Array(maze.width * maze.height);
    this.hasDrops = new Uint8Array(maze.width * maze.height);
    this.ranks = new Int32Array(maze.width * maze.height);
    this.lists.forEach((list, piece) =>
      list.forEach((thing, rank) => {
        this.pieces[indexOf(maze, thing)] = piece + 1;
        this.ranks[indexOf(maze, thing)] = rank;
      }),
    );
  }

  /** The thing in the cell that holds a point, if it is one of this piece and has not been taken. */
  at<Name extends Listed>(name: Name, x: number, y: number): Thing<Name> | undefined {
    const cell = (y | 0) * this.maze.width + (x | 0);
    const piece = this.pieces[cell] - 1;
    return piece >= 0 && LISTED[piece] === name
      ? (this.lists[piece][this.ranks[cell]] as Thing<Name>)
      : undefined;
  }

  /** Those at most `reach` columns and rows from the cell that holds a point. */
  near({ x, y }: Readonly<Vector>, reach: number): Neighbours {
    const { width, height } = this.maze;
    const found: Record<string, object[]> = { ...NOTHING, pickups: [] };
    const [left, right] = [Math.max(0, (x | 0) - reach), Math.min(width - 1, (x | 0) + reach)];
    const [top, bottom] = [Math.max(0, (y | 0) - reach), Math.min(height - 1, (y | 0) + reach)];
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const cell = row * width + column;
        if (this.hasDrops[cell]) found.pickups.push(...(this.drops.get(cell) ?? []));
        const piece = this.pieces[cell] - 1;
        if (piece < 0) continue;
        const [kind, thing] = [LISTED[piece], this.lists[piece][this.ranks[cell]]];
        if (found[kind].length === 0) found[kind] = [thing];
        else found[kind].push(thing);
        if (IS_PICKUP[piece]) found.pickups.push({ kind, ...thing, ...centreOf(thing) });
      }
    }
    return found as unknown as Neighbours;
  }

  /** The same for one piece that is never taken. Where there are few, going through them beats going through the cells. */
  allNear<Name extends Exclude<Listed, PickupKind>>(
    name: Name,
    place: Readonly<Vector>,
    reach: number,
  ): Thing<Name>[] {
    const all = thingsOf(this.maze, name);
    if (all.length > reach * reach) return this.near(place, reach)[name] as Thing<Name>[];
    const [column, row] = [place.x | 0, place.y | 0];
    return all.filter(({ x, y }) => Math.abs(x - column) <= reach && Math.abs(y - row) <= reach);
  }

  /** All that was dropped in play, and still lies there. */
  dropped(): Pickup[] {
    return [...this.drops.values()].flat();
  }

  take(pickup: Pickup): void {
    const cell = indexOf(this.maze, pickup);
    if (pickup.dropped) this.drops.set(cell, this.drops.get(cell)?.filter((each) => each !== pickup) ?? []);
    else this.pieces[cell] = 0;
    this.changes++;
  }

  /** Drops a pickup, or puts one of the maze's own back. */
  put(pickup: Pickup): void {
    const cell = indexOf(this.maze, pickup);
    if (pickup.dropped) {
      this.drops.set(cell, [...(this.drops.get(cell) ?? []), pickup]);
      this.hasDrops[cell] = 1;
    } else this.pieces[cell] = LISTED.indexOf(pickup.kind) + 1;
    this.changes++;
  }
}

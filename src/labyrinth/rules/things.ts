// Finds a maze's things by where they are. There may be millions, so it keeps two numbers for each cell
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
  /** It rises whenever a pickup is taken or dropped. */
  changes = 0;

  constructor(maze: Maze) {
    this.maze = maze;
    this.lists = LISTED.map((name) => thingsOf(maze, name));
    this.pieces = new Uint8Array(maze.width * maze.height);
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
    for (let row = Math.max(0, (y | 0) - reach); row <= Math.min(height - 1, y + reach); row++) {
      for (let column = Math.max(0, (x | 0) - reach); column <= Math.min(width - 1, x + reach); column++) {
        const dropped = this.drops.size > 0 && this.drops.get(row * width + column);
        if (dropped) found.pickups.push(...dropped);
        const piece = this.pieces[row * width + column] - 1;
        if (piece < 0) continue;
        const [kind, thing] = [LISTED[piece], this.lists[piece][this.ranks[row * width + column]]];
        if (found[kind].length === 0) found[kind] = [thing];
        else found[kind].push(thing);
        if (rowOf(kind).isPickup) found.pickups.push({ kind, ...thing, ...centreOf(thing) });
      }
    }
    return found as unknown as Neighbours;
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
    if (pickup.dropped) this.drops.set(cell, [...(this.drops.get(cell) ?? []), pickup]);
    else this.pieces[cell] = LISTED.indexOf(pickup.kind) + 1;
    this.changes++;
  }
}

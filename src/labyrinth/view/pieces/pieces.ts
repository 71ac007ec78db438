// Draws the pieces in view by their looks, nearest first.
import { type PieceName, piecesWith } from '../../../../maze-compiler/things.ts';
import { nearestFirst, type Vector } from '../../../core/math.ts';
import { centreOf } from '../../rules/space/grid.ts';
import type { Neighbours } from '../../rules/things.ts';
import type { ActorContext } from '../actors/actor-context.ts';
import { PIECE_LOOKS, piecesIn } from './piece-looks.ts';

/** So many things are drawn before the guardians, and so are kept when a throng fills a batch. */
const FOREMOST = 12;
/** A frame draws no more things of one piece, so that a field of them leaves room for the other pieces, and for sparks. */
const MOST_OF_EACH = 160;

interface Placed extends Readonly<Vector> {
  /** A place in `names`. */
  readonly piece: number;
  readonly thing: Readonly<Vector>;
}

export class Pieces {
  private readonly context: ActorContext;
  private readonly names: readonly PieceName[];
  /** By piece, in this frame. */
  private readonly drawn: Uint16Array;
  private listedFrom: Neighbours | undefined;
  private placed: Placed[] = [];
  private next = 0;

  constructor(context: ActorContext) {
    this.context = context;
    this.names = piecesIn(context.world.maze).filter((name) => 'draw' in PIECE_LOOKS[name]);
    this.drawn = new Uint16Array(this.names.length);
  }

  drawForemost(): void {
    if (this.listedFrom !== this.context.nearby.things) this.list();
    this.next = 0;
    this.drawn.fill(0);
    this.draw(FOREMOST);
  }

  drawRest(): void {
    this.draw(Infinity);
  }

  private draw(count: number): void {
    const { context, placed, drawn } = this;
    for (let left = count; left > 0 && this.next < placed.length; this.next++) {
      const { x, y, piece, thing } = placed[this.next];
      if (drawn[piece] === MOST_OF_EACH || !context.inView(x, y)) continue;
      PIECE_LOOKS[this.names[piece]].draw?.(context, thing);
      drawn[piece]++;
      left--;
    }
  }

  private list(): void {
    const { context } = this;
    const { things } = context.nearby;
    this.listedFrom = things;
    this.placed = this.names.flatMap((name, piece) => {
      const near = PIECE_LOOKS[name].near?.(context);
      if (near) return near.map((thing) => ({ x: thing.x, y: thing.y, piece, thing }));
      const listed = piecesWith('list').find((each) => each === name);
      return (listed ? things[listed] : []).map((thing) => ({ ...centreOf(thing), piece, thing }));
    });
    nearestFirst(context.eye, this.placed);
  }
}

// Draws the pieces in view by their looks, nearest first.
import { piecesWith } from '../../../../maze-compiler/things.ts';
import { nearestFirst, type Vector } from '../../../core/math.ts';
import { centreOf } from '../../rules/space/grid.ts';
import type { Neighbours } from '../../rules/things.ts';
import type { ActorContext } from '../actors/actor-context.ts';
import type { PieceLook } from './look.ts';
import { PIECE_LOOKS, piecesIn } from './piece-looks.ts';

/** So many pieces are drawn before the guardians, and so are kept when a throng fills a batch. */
const FOREMOST = 24;
/** No more than this are drawn in a frame, which leaves the sparks and the tracers their room. */
const MOST = 240;

interface Placed extends Readonly<Vector> {
  readonly look: PieceLook;
  readonly thing: Readonly<Vector>;
}

export class Pieces {
  private readonly context: ActorContext;
  private readonly names;
  private listedFrom: Neighbours | undefined;
  private placed: Placed[] = [];
  private next = 0;

  constructor(context: ActorContext) {
    this.context = context;
    this.names = piecesIn(context.world.maze).filter((name) => PIECE_LOOKS[name].draw);
  }

  drawForemost(): void {
    if (this.listedFrom !== this.context.nearby.things) this.list();
    this.next = 0;
    this.draw(FOREMOST);
  }

  drawRest(): void {
    this.draw(MOST - FOREMOST);
  }

  private draw(count: number): void {
    const { context, placed } = this;
    for (let left = count; left > 0 && this.next < placed.length; this.next++) {
      const { x, y, look, thing } = placed[this.next];
      if (!context.inView(x, y)) continue;
      look.draw?.(context, thing);
      left--;
    }
  }

  private list(): void {
    const { context } = this;
    const { things } = context.nearby;
    this.listedFrom = things;
    this.placed = this.names.flatMap((name) => {
      const look = PIECE_LOOKS[name];
      if (look.near) return look.near(context).map((thing) => ({ x: thing.x, y: thing.y, look, thing }));
      const listed = piecesWith('list').find((each) => each === name);
      return (listed ? things[listed] : []).map((thing) => ({ ...centreOf(thing), look, thing }));
    });
    nearestFirst(context.eye, this.placed);
  }
}

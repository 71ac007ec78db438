// The hunter's left hand, when it is off the weapon: it throws, does each deed, shows what it has won, and
// carries the treasure.
import type { Lock } from '../../../../maze-compiler/maze.ts';
import { lerp } from '../../../core/math.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import { NEVER } from '../../rules/body.ts';
import type { WorldEvent } from '../../rules/events.ts';
import type { DeedName } from '../../rules/hunter/hands.ts';
import { ageOf } from '../context.ts';
import { drawSigned } from '../pieces/signs.ts';
import type { ActorContext } from './actor-context.ts';
import { ICHOR, LOCK_TINTS } from './colours.ts';
import { ease } from './curves.ts';
import type { Placement } from './placement.ts';
import type { Shading } from './shading.ts';

/** Where the hand is before the eye (right, up and ahead, in cells), and its pitch and roll in radians. */
type Reach = readonly [right: number, up: number, ahead: number, pitch: number, roll: number];
/** Places something before the eye, where it sways with the walk. */
type Hold = (right: number, up: number, ahead: number) => Placement;

const HIDDEN: Reach = [-0.3, -0.5, 0.4, 0, 0.3];
/** Where it holds up what it has taken. */
const SHOWING: Reach = [-0.17, -0.12, 0.46, -0.5, 0.3];
const PUSH: readonly Reach[] = [
  [-0.13, -0.1, 0.5, -0.5, 0.2],
  [-0.1, -0.08, 0.72, -0.4, 0.2],
];
const CLIMB: readonly Reach[] = [
  [-0.2, 0.08, 0.6, -0.6, 1.3],
  [-0.24, -0.22, 0.48, 0.1, 1.3],
];

/** The two places between which the hand moves during each. */
const MOVES: Readonly<Record<DeedName | 'throw', readonly Reach[]>> = {
  throw: [
    [-0.24, -0.07, 0.38, -0.9, 0.3],
    [-0.15, -0.16, 0.6, -0.2, 0.3],
  ],
  pin: [[-0.03, -0.2, 0.8, -0.1, 0.5], SHOWING],
  rob: [[-0.05, -0.12, 0.8, -0.25, 0.5], SHOWING],
  pull: [
    [-0.06, -0.04, 0.74, -0.3, 0],
    [-0.12, -0.22, 0.5, 0.2, 0],
  ],
  snuff: [
    [-0.08, 0.16, 0.66, -0.7, 0.5],
    [-0.07, 0.08, 0.68, -0.5, 0.8],
  ],
  unhook: [
    [-0.1, 0.15, 0.68, -0.7, 0],
    [-0.14, -0.12, 0.56, -0.1, 0.6],
  ],
  batter: [
    [-0.25, -0.06, 0.36, -0.6, 1],
    [-0.04, -0.06, 0.8, -0.3, 0.7],
  ],
  open: PUSH,
  shut: PUSH.toReversed(),
  play: PUSH,
  hide: CLIMB,
  emerge: CLIMB,
};
/** Seconds that a throw takes, that the hand takes to come and go, and for which it shows a prize. */
const SECONDS = { throw: 0.22, entrance: 0.12, exit: 0.2, showing: 0.55 } as const;

export class FreeHand {
  private readonly context: ActorContext;
  private move = { name: 'throw' as keyof typeof MOVES, startedAt: NEVER, seconds: 1 };
  /** A pin, a purse, or the colour of a key. */
  private prize: 'pin' | 'purse' | Lock | undefined;
  private treasureRaised = 0;

  constructor(context: ActorContext) {
    this.context = context;
  }

  onEvent(event: WorldEvent): void {
    const { tick } = this.context.world;
    if (event.type === 'pebble-thrown' || event.type === 'smoke-burst') this.begin('throw', SECONDS.throw);
    else if (event.type === 'task-begun')
      this.begin(event.task.deed, (event.task.endsAt - tick) * TICK_SECONDS);
    else if (event.type === 'guardian-changed' && event.guardian.state === 'stopped') this.prize = 'pin';
    else if (event.type === 'picked-up' && this.move.name === 'rob' && this.age() < this.move.seconds + 0.1) {
      this.prize = event.pickup.kind === 'key' ? event.pickup.lock : 'purse';
    }
  }

  /** Draws it, and says whether it is off the weapon. */
  draw(hold: Hold, shading: Shading): boolean {
    const { models, world, now } = this.context;
    const { name, seconds } = this.move;
    const age = this.age();
    const end = seconds + (this.prize ? SECONDS.showing : 0.1);
    const presence = ease(age, -0.03, SECONDS.entrance) * ease(age, end + SECONDS.exit, end);
    const isCarrying = world.hunter.hasTreasure && world.hunter.health > 0 && presence === 0;
    this.treasureRaised = isCarrying ? Math.min(1, this.treasureRaised + now.step * 3) : 0;
    if (isCarrying) this.drawTreasure(hold, shading);
    if (presence === 0) return isCarrying;

    // The hand gets there first, and the deed is the last of the move.
    const [from, to] = MOVES[name];
    const share = ease(
      age,
      name === 'batter' ? seconds - 0.15 : seconds * 0.6,
      seconds + (name === 'batter' ? 0 : 0.12),
    );
    const [right, up, ahead, pitch, roll] = from.map((value, part) =>
      lerp(HIDDEN[part], lerp(value, to[part], share), presence),
    );
    const root = hold(right, up, ahead).turn(0, pitch, roll);
    models.freeHand.place(root).draw(shading);
    this.drawPrize(root.move(0, 0.075, 0.01), shading);
    return true;
  }

  private drawPrize(root: Placement, shading: Shading): void {
    const { context, prize } = this;
    const { pin, purse, key } = context.models;
    if (prize === 'pin') pin.place(root.turn(1.2, 1.6).resize(0.55)).draw({ ...shading, tint: ICHOR });
    else if (prize === 'purse') purse.place(root.move(0, 0.06, 0).resize(0.55)).draw(shading);
    else if (prize)
      drawSigned(context, key.rest().place(root.resize(0.36)), prize, {
        ...shading,
        tint: LOCK_TINTS[prize],
      });
  }

  private age(): number {
    return ageOf(this.context, this.move.startedAt);
  }

  private begin(name: keyof typeof MOVES, seconds: number): void {
    this.move = { name, startedAt: this.context.world.tick, seconds };
    this.prize = undefined;
  }

  private drawTreasure(hold: Hold, shading: Shading): void {
    const { models } = this.context;
    const root = hold(-0.27, lerp(-0.6, -0.16, ease(this.treasureRaised, 0, 1)), 0.5);
    models.freeHand.place(root.move(0, -0.09, -0.03)).draw(shading);
    models.treasure.place(root.move(0, 0.1, 0.02).turn(1.9).resize(0.32)).draw(shading);
  }
}

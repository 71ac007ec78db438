// Stands between a hunter's mind and the rules: it has senses ready ten times a second, takes orders, and gives
// the body's command on every tick.
import type { ArcadeGame } from '../../../../../maze-compiler/maze.ts';
import type { Errand } from '../../../../../maze-compiler/solve.ts';
import { Random } from '../../../../core/random.ts';
import { type Command, idleCommand } from '../../command.ts';
import { milestonesOf } from '../../progress.ts';
import type { World } from '../../world.ts';
import type { HunterKit, HunterOrders, HunterSenses } from '../hunter-mind.ts';
import { createKit, inside } from '../kit.ts';
import { THOUGHT_TICKS } from '../mind.ts';
import { HunterBody } from './body.ts';
import { followCarrier, nextErrand } from './errand.ts';
import { Navigator } from './navigator.ts';
import { Perception } from './senses.ts';

/** Plays a cabinet's game, and says whether it was won. */
export type PlayCabinet = (game: ArcadeGame) => boolean;

export class Pilot {
  readonly kit: HunterKit;
  private readonly world: World;
  private readonly playCabinet: PlayCabinet | undefined;
  private readonly perception: Perception;
  private readonly body: HunterBody;
  private navigator: Navigator;
  private goal: Errand;
  private milestones: number;
  private thinkAt: number;

  /** Without `playCabinet`, it waits in a cabinet for someone else to bring the result. */
  constructor(world: World, seed: number, playCabinet?: PlayCabinet) {
    const { maze } = world;
    const known = { ...maze, guardians: maze.guardians.map(({ kind }) => ({ kind })) };
    const errors = new Random(seed, 'aim');
    this.world = world;
    this.playCabinet = playCabinet;
    this.perception = new Perception(world, errors.split());
    this.body = new HunterBody(world, errors);
    this.milestones = milestonesOf(world);
    this.goal = nextErrand(world);
    this.navigator = new Navigator(world, this.goal);
    this.thinkAt = world.tick;
    this.kit = {
      around: (place, limit) => world.paths.to(inside(world, place)).within(limit),
      route: (to, horizon, toll = () => 0) => this.navigator.plan(to, horizon, toll),
      ...createKit(world, known, new Random(seed, 'bot'), 'hunter'),
    };
  }

  /** To be called once before each tick. It gives senses when a thought is due, which `obey` then answers. */
  perceive(): HunterSenses | undefined {
    const { world } = this;
    if (world.cabinetInUse) return undefined;
    for (const event of world.events) {
      this.perception.notice(event);
      this.navigator.notice(event);
    }
    if (milestonesOf(world) !== this.milestones && world.outcome === 'playing') {
      this.milestones = milestonesOf(world);
      // A key found on the way to the treasure changes the way at most.
      if (this.goal.kind !== 'treasure' || world.hunter.hasTreasure) this.goal = nextErrand(world);
      this.navigator = new Navigator(world, this.goal);
    }
    return world.tick >= this.thinkAt ? this.sense() : undefined;
  }

  sense(): HunterSenses {
    this.thinkAt = this.world.tick + THOUGHT_TICKS;
    this.navigator.goal = this.goal = followCarrier(this.world, this.goal);
    return this.perception.sense(this.goal);
  }

  obey(senses: HunterSenses, orders: HunterOrders = {}): void {
    this.world.hunter.orders = orders;
    this.body.obey(orders, senses);
  }

  command(): Command {
    const { cabinetInUse, hunter } = this.world;
    if (!cabinetInUse) return this.body.act(this.navigator);
    this.body.obey({});
    const cabinetResult = this.playCabinet && (this.playCabinet(cabinetInUse.game) ? 'won' : 'lost');
    return { ...idleCommand(hunter.heading), cabinetResult };
  }
}

// A built-in bot is a list of tactics, the most urgent first. At each thought it follows the first that gives orders.
import type { HunterKit, HunterMind, HunterOrders, HunterSenses } from '../agents/hunter-mind.ts';
import { createMemory, type Foe } from './memory.ts';
import { createReaction } from './reaction.ts';
import { createPlanner, type Way } from './way.ts';

/** The senses, a person's reaction time late, and what the bot has made of them. */
export interface Situation extends HunterSenses {
  readonly foes: readonly Foe[];
  /** The least watched way to the goal. It is worked out only for a bot that asks. */
  readonly way: () => Way;
}

/** A small mind of its own. It gives no orders while it has nothing to do. */
export type Tactic = (kit: HunterKit) => (now: Situation) => HunterOrders | undefined;

/** A reflex is a tactic whose orders are laid over the others', so that a bot can dodge as it shoots. */
export type Reflex = (kit: HunterKit) => (now: Situation, orders: HunterOrders) => HunterOrders | undefined;
export interface Style {
  readonly tactics: readonly Tactic[];
  readonly reflexes: readonly Reflex[];
}

export function mindOf({ tactics, reflexes }: Style): HunterMind {
  return (kit) => {
    const [react, remember, plan] = [createReaction(), createMemory(kit), createPlanner(kit)];
    const acts = tactics.map((tactic) => tactic(kit));
    const overrides = reflexes.map((reflex) => reflex(kit));
    return (fresh) => {
      const senses = react(fresh);
      const foes = remember(senses);
      let way: Way | undefined;
      const now = { ...senses, foes, way: () => (way ??= plan(senses, foes)) };
      let orders: HunterOrders | undefined;
      let why = -1; //DBG
      for (const act of acts) if (!orders) { orders = act(now); why++; } //DBG
      for (const override of overrides) {
        const urgent = override(now, orders ?? {});
        if (urgent) orders = { ...orders, ...urgent };
      }
      (globalThis as any).DBG?.(tactics[why].name, now, orders, way); //DBG
      return orders;
    };
  };
}

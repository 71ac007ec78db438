// A built-in bot is a list of tactics, the most urgent first. At each thought it follows the first that gives orders.
import type { HunterKit, HunterMind, HunterOrders, HunterSenses } from '../../agents/hunter-mind.ts';
import { createMemory, type Foe } from './memory.ts';
import { createReaction } from './reaction.ts';
import { createPlanner, type Way } from './way.ts';

/** What a bot knows at one thought. */
export interface Situation {
  /** What guardians do comes in these a person's reaction time late. */
  readonly senses: HunterSenses;
  readonly foes: readonly Foe[];
  /** The least watched way to the goal. It is worked out only for a bot that asks. */
  readonly way: () => Way;
}

/** A small mind of its own. It gives no orders while it has nothing to do. */
export type Tactic = (kit: HunterKit) => (now: Situation) => HunterOrders | undefined;

/** Its orders are laid over the tactic's, so that a bot can dodge as it shoots. */
export type Reflex = (kit: HunterKit) => (now: Situation, orders: HunterOrders) => HunterOrders | undefined;

export interface Style {
  readonly tactics: readonly Tactic[];
  readonly reflexes: readonly Reflex[];
}

export function mindOf(style: Style): HunterMind {
  return (kit) => {
    const [react, remember] = [createReaction(), createMemory(kit)];
    let plan: ReturnType<typeof createPlanner> | undefined;
    const tactics = style.tactics.map((tactic) => tactic(kit));
    const reflexes = style.reflexes.map((reflex) => reflex(kit));
    return (fresh) => {
      const senses = react(fresh);
      const foes = remember(senses);
      let way: Way | undefined;
      const now = { senses, foes, way: () => (way ??= (plan ??= createPlanner(kit))(senses, foes)) };
      let orders: HunterOrders | undefined;
      for (const tactic of tactics) orders ??= tactic(now);
      for (const reflex of reflexes) {
        const urgent = reflex(now, orders ?? {});
        // A spread would give every result a shape of its own in Node, which slows all that reads orders.
        if (urgent) orders = Object.assign({}, orders, urgent);
      }
      return orders;
    };
  };
}

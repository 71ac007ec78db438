// The built-in hunters, by name. Each is a mind like anyone else's: it gets senses, and gives orders.
import type { HunterMind } from '../agents/hunter-mind.ts';
import { advance, ambush, collect, fight, isArmed, pickFoe, shootAt, takeCover } from './combat.ts';
import { creep, peek, slipAway } from './stealth.ts';
import { dash, dodge, flee, rest, shunFire } from './survival.ts';
import { mindOf, type Style, type Tactic } from './tactic.ts';
import { darken, distract, hide, pullPin, vanish, screen } from './tools.ts';
import { distance } from '../../../core/math.ts';

const blast: Tactic = (kit) => (now) => {
  const foe = pickFoe(kit, now);
  if (!foe || !isArmed(now.self)) return undefined;
  const orders = foe.seenAt === now.time && foe.look ? shootAt(now.self, foe.look) : { face: { x: foe.x, y: foe.y } };
  return { ...orders, goTo: (globalThis as any).STAND && 'fire' in orders && orders.fire ? undefined : now.goal };
};

export const STYLES = {
  careful: { tactics: [dash, ambush, takeCover, fight((look, self) => look.alertness !== 'calm' && distance(self, look) < 7), collect, rest, advance], reflexes: [dodge, shunFire, screen] },
  ghost: { tactics: [dash, pullPin, hide, flee, distract, slipAway, darken, rest, peek, creep], reflexes: [dodge, shunFire, vanish] },
  assault: { tactics: [dash, takeCover, fight((look, self) => distance(self, look) < 14), collect, rest, advance], reflexes: [dodge, shunFire, screen] },
  blunt: { tactics: [blast, function walk() { return ({ goal }) => ({ goTo: goal }); }], reflexes: [] },
} satisfies Record<string, Style>;

/** Runs the shortest way, and shoots only at a cracked wall that it cannot go round. */
const rush: HunterMind = () => (senses) => ({ goTo: senses.goal, pace: 'run' });

export const BOTS = { careful: mindOf(STYLES.careful), ghost: mindOf(STYLES.ghost), assault: mindOf(STYLES.assault), blunt: mindOf(STYLES.blunt), rush } as const;
export type BotName = keyof typeof BOTS;
export const BOT_NAMES = Object.keys(BOTS) as BotName[];

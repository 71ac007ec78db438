// The built-in mind: at each thought, it follows the first of its kind's behaviours that applies.
import { KINDS } from '../../../../../maze-compiler/kinds.ts';
import type { GuardianMind } from '../../agents/guardian-mind.ts';
import type { Act, Memory } from './behaviour.ts';
import { DUTIES } from './duties.ts';
import { FIGHTING } from './fighting.ts';
import { SEARCHING } from './searching.ts';
import { createCrier, TEAMWORK } from './teamwork.ts';

export const BEHAVIOURS = { ...FIGHTING, ...TEAMWORK, ...SEARCHING, ...DUTIES };

const BY_KIND = Object.fromEntries(
  Object.entries(KINDS).map(([kind, { behaviours }]) => [
    kind,
    behaviours.map((name) => ({ name, ...BEHAVIOURS[name] })),
  ]),
);

export const builtInMind: GuardianMind = (kit) => {
  const behaviours = BY_KIND[kit.kind];
  const memory: Memory = { doing: undefined, corneredUntil: 0, errand: undefined };
  const cry = createCrier(kit, memory);
  let act: Act;
  return (senses) => {
    const shout = cry(senses);
    const chosen = behaviours.find(({ applies }) => applies(senses, kit, memory));
    if (!chosen) return { shout };
    if (chosen.name !== memory.doing) act = chosen.begin(kit, memory);
    memory.doing = chosen.name;
    const orders = act(senses);
    orders.doing = chosen.name;
    orders.shout = shout || orders.shout;
    return orders;
  };
};

// The built-in mind: at each thought, it follows the first of its kind's behaviours that applies.
import { KINDS } from '../../../../../maze-compiler/kinds.ts';
import type { GuardianMind } from '../../agents/guardian-mind.ts';
import { attack } from './attack.ts';
import type { Conduct } from './behaviour.ts';
import { besiege } from './besiege.ts';
import { chase } from './chase.ts';
import { doze } from './doze.ts';
import { escort, wantsLamp } from './escort.ts';
import { flank } from './flank.ts';
import { flush } from './flush.ts';
import { grope } from './grope.ts';
import { guard } from './guard.ts';
import { investigate } from './investigate.ts';
import { keepPost } from './keep-post.ts';
import { Memory } from './memory.ts';
import { mend } from './mend.ts';
import { patrol } from './patrol.ts';
import { retreat } from './retreat.ts';
import { ring } from './ring.ts';
import { search } from './search.ts';
import { createCrier } from './teamwork.ts';
import { track } from './track.ts';
import { turnOut } from './turn-out.ts';
import { walkBeat } from './walk-beat.ts';

export const BEHAVIOURS = {
  attack,
  besiege,
  chase,
  doze,
  escort,
  flank,
  flush,
  grope,
  guard,
  investigate,
  keepPost,
  mend,
  patrol,
  retreat,
  ring,
  search,
  track,
  turnOut,
  walkBeat,
};

const BY_KIND = Object.fromEntries(
  Object.entries(KINDS).map(([kind, { behaviours }]) => {
    const all = behaviours.map((name) => ({ name, suitsCalm: false, ...BEHAVIOURS[name] }));
    return [kind, { all, whenCalm: all.filter(({ suitsCalm }) => suitsCalm) }];
  }),
);

export const builtInMind: GuardianMind = (kit) => {
  const { all, whenCalm } = BY_KIND[kit.kind];
  const memory = new Memory();
  const cry = createCrier(kit, memory);
  let conduct: Conduct;
  return (senses) => {
    const shout = cry(senses);
    memory.update(senses);
    const chosen = (senses.lead ? all : whenCalm).find(({ applies }) => applies(senses, kit, memory));
    if (!chosen) return { shout };
    if (chosen.name !== memory.doing) conduct = chosen.begin(kit, memory);
    memory.doing = chosen.name;
    const orders = conduct(senses);
    orders.doing = chosen.name;
    orders.shout = shout || orders.shout;
    orders.lamp = wantsLamp(senses);
    return orders;
  };
};

// The built-in mind: at each thought, it follows the first of its kind's behaviours that applies.
import { KINDS } from '../../../../../maze-compiler/kinds.ts';
import type { GuardianMind } from '../../agents/guardian-mind.ts';
import type { Conduct, Memory } from './behaviour.ts';
import { besiege } from './besiege.ts';
import { doze } from './doze.ts';
import { DUTIES } from './duties.ts';
import { escort, wantsLamp } from './escort.ts';
import { FIGHTING } from './fighting.ts';
import { flush } from './flush.ts';
import { grope } from './grope.ts';
import { investigate } from './investigate.ts';
import { keepPost } from './keep-post.ts';
import { mend } from './mend.ts';
import { ring } from './ring.ts';
import { search } from './search.ts';
import { createCrier, TEAMWORK } from './teamwork.ts';
import { track } from './track.ts';
import { turnOut } from './turn-out.ts';
import { walkBeat } from './walk-beat.ts';

export const BEHAVIOURS = {
  ...FIGHTING,
  ...TEAMWORK,
  ...DUTIES,
  besiege,
  doze,
  escort,
  flush,
  grope,
  investigate,
  keepPost,
  mend,
  ring,
  search,
  track,
  turnOut,
  walkBeat,
};

const BY_KIND = Object.fromEntries(
  Object.entries(KINDS).map(([kind, { behaviours }]) => [
    kind,
    behaviours.map((name) => ({ name, ...BEHAVIOURS[name] })),
  ]),
);

export const builtInMind: GuardianMind = (kit) => {
  const behaviours = BY_KIND[kit.kind];
  const memory: Memory = {
    doing: undefined,
    corneredUntil: 0,
    errand: undefined,
    searched: undefined,
    jar: undefined,
    braveAt: 0,
    waitingSince: undefined,
    throwAt: 0,
    stop: undefined,
  };
  const cry = createCrier(kit, memory);
  let act: Conduct;
  return (senses) => {
    const shout = cry(senses);
    if (!senses.lead || senses.seen.length > 0) memory.waitingSince = undefined;
    if (!senses.lead) memory.errand = undefined;
    if (senses.lead?.time !== memory.searched?.leadTime) memory.jar = undefined;
    const chosen = behaviours.find(({ applies }) => applies(senses, kit, memory));
    if (!chosen) return { shout };
    if (chosen.name !== memory.doing) act = chosen.begin(kit, memory);
    memory.doing = chosen.name;
    const orders = act(senses);
    orders.doing = chosen.name;
    orders.shout = shout || orders.shout;
    orders.lamp = wantsLamp(senses);
    return orders;
  };
};

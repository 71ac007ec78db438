// It goes to a jar and looks inside: at a run if it saw or smelt the hunter get in, or else on a searcher's whim.
import { ARM, type Behaviour } from './behaviour.ts';

/** Seconds after which it drops a whim. */
const WHIM = 10;

export const turnOut: Behaviour = {
  label: { en: 'tries a jar', fr: 'fouille une jarre' },
  applies: ({ chore }, _kit, { jar }) => chore?.cause === 'jar' || jar !== undefined,
  begin(_kit, memory) {
    let startedAt: number | undefined;
    return ({ time, self, chore }) => {
      const isSure = chore?.cause === 'jar';
      const jar = isSure ? chore : memory.jar;
      const say = startedAt === undefined ? 'jar' : undefined;
      startedAt ??= time;
      const isDone = self.actedAt > startedAt || time - startedAt > WHIM;
      if (isSure || isDone) memory.jar = undefined;
      if (!isSure && isDone) return {};
      return { goTo: jar, within: ARM, pace: isSure ? 'run' : 'walk', face: jar, use: true, say };
    };
  },
};

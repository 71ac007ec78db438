// Once the garrison is at ease, a sleeper goes back to its place, stretches and dozes off.
import { distance } from '../../../../core/math.ts';
import type { Behaviour } from './behaviour.ts';

/** Seconds for which it stands there before it stretches. */
const DROWSY = 3;
/** Cells from its place that will do. */
const NEAR = 1.1;

export const doze: Behaviour = {
  label: { en: 'dozes', fr: 's’assoupit' },
  applies: ({ vigilance, isAlarmRinging }, { bed }) =>
    bed !== undefined && vigilance === 'at-ease' && !isAlarmRinging,
  begin({ bed }) {
    let awayAt: number | undefined;
    let hasStretched = false;
    return ({ time, self }) => {
      if (!bed || self.isWalking || distance(self, bed) > NEAR) awayAt = undefined;
      if (time - (awayAt ??= time) < DROWSY) return { goTo: bed, heading: bed?.heading };
      if (self.act) return {};
      hasStretched = !hasStretched;
      if (hasStretched) return { mime: 'stretch' };
      awayAt = undefined;
      return { sleep: true };
    };
  },
};

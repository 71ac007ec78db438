// It walks its beat to a timetable, so that every lap takes the same time and a player can learn it. A small
// delay is made up on the next stretch. After a long one, the timetable starts again from where it had got to.
import { clamp, distance } from '../../../../core/math.ts';
import type { Behaviour } from './behaviour.ts';
import { firstStop, nextStop, type Stop } from './beat-stops.ts';

/** Cells from a stop that count as being there on time. */
const ON_TIME = 1.3;
/** How many times its walking pace it will go, to make up time. */
const HASTE = 1.6;
/** Radians by which it turns to each side at a pause. */
const GLANCE = 0.9;

export const walkBeat: Behaviour = {
  label: { en: 'walks its beat', fr: 'fait sa ronde' },
  applies: ({ vigilance }, { round }) => round !== undefined && vigilance !== 'roused',
  begin(kit, memory) {
    const { walkSpeed } = kit.traits;
    /** The time at which it is due at the stop, and that of its last thought. */
    let dueAt = memory.stop ? undefined : 0;
    let thoughtAt = 0;
    return ({ time, self }) => {
      let stop: Stop = memory.stop ?? firstStop(kit);
      // One that thinks seldom is allowed for what it could have walked meanwhile.
      const slack = ON_TIME + HASTE * walkSpeed * Math.min(1, time - thoughtAt);
      thoughtAt = time;
      if (dueAt === undefined || (time > dueAt + stop.seconds && distance(self, stop) > slack))
        dueAt = time + distance(self, stop) / walkSpeed;
      while (time > dueAt + stop.seconds) {
        const next = nextStop(kit, stop);
        dueAt += stop.seconds + distance(stop, next) / walkSpeed;
        stop = next;
      }
      memory.stop = stop;
      const left = dueAt - time;
      const pace = clamp(distance(self, stop) / Math.max(left, 0.1), 0.8 * walkSpeed, HASTE * walkSpeed);
      return { goTo: stop, within: 0.1, pace, heading: headingAt(stop, -left) };
    };
  },
};

/** At a pause it looks to its left, then to its right. Then it turns to go on. */
function headingAt({ pause, inward, onward }: Stop, seconds: number): number {
  return pause === 0 || seconds >= pause ? onward : inward + (seconds < pause / 2 ? -GLANCE : GLANCE);
}

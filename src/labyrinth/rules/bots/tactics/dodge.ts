// Getting out of the way of a shot, and of fire.
import { highest } from '../../../../core/lists.ts';
import { clamp, cos, DEGREE, distance, headingTo, sin } from '../../../../core/math.ts';
import type { Place } from '../../agents/mind.ts';
import { stepFrom } from '../parts/geometry.ts';
import type { Reflex } from '../parts/style.ts';

/** The ways that it may swerve, from the line to the shooter, and how far it tries each, in cells. */
const TURNS = [-135, -90, -45, 45, 90, 135].map((degrees) => degrees * DEGREE);
const ROOM = [1.5, 1.2, 0.9, 0.6];
/** A miss by more than this many cells is no better. */
const WIDE = 0.8;

/**
 * It has learnt how long a wind-up takes. As the aim is fixed it changes course across the line of fire, away
 * from where it was going, and keeps on along that line as it meant to.
 */
export const dodge: Reflex = (kit) => {
  const fixedFor = kit.parameters['guardian.fixedAim'];
  const roomFor = (self: Place, heading: number): number =>
    ROOM.find((cells) => kit.isClear(self, stepFrom(self, heading, cells + 0.3))) ?? 0;
  let before: Place | undefined;
  let swerve = { heading: 0, until: 0 };

  return ({ senses: { time, self }, foes }, { goTo }) => {
    const from = before ?? self;
    before = self;
    if (time >= swerve.until) {
      const shooter = foes.find(({ firesAt }) => firesAt > time + 0.1 && firesAt < time + fixedFor);
      if (!shooter) return undefined;
      const line = headingTo(self, shooter);
      const wanted = goTo && distance(self, goTo) > 1 ? kit.route(goTo, 3).at(-1) : undefined;
      const onward = wanted ? cos(headingTo(self, wanted) - line) : 0;
      // A guardian leads its shot: this is where it will pass, in cells to the right of the line.
      const lead = clamp(10 * fixedFor * distance(from, self) * sin(headingTo(from, self) - line), -1.5, 1.5);
      const worth = (turn: number): number => {
        const room = roomFor(self, line + turn);
        const miss = Math.min(WIDE, Math.abs(room * sin(turn) - lead));
        return 4 * miss + room * (wanted ? onward * cos(turn) : -Math.abs(cos(turn)) / 4) + kit.random() / 4;
      };
      swerve = { heading: line + highest(TURNS, worth)[0], until: shooter.firesAt };
    }
    const cells = Math.min(1.2, roomFor(self, swerve.heading) + 0.3);
    return { goTo: stepFrom(self, swerve.heading, cells), pace: 'run' };
  };
};

/** It gets out from under a fire pot, for choice to where it is not seen. */
export const shunFire: Reflex =
  (kit) =>
  ({ senses: { self, fires }, foes }) => {
    const isClearBy = (place: Place, cells: number): boolean =>
      fires.every((fire) => distance(fire, place) > fire.radius + cells);
    if (isClearBy(self, 0.6)) return undefined;
    const spots = kit.around(self, 6).filter((spot) => isClearBy(spot, 0.8));
    const [goTo] = highest(spots, (spot) => -spot.walk - foes.filter((foe) => kit.isClear(foe, spot)).length);
    return goTo && { goTo, pace: 'run' };
  };

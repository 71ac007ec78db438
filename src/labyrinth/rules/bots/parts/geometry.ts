// The little geometry that the tactics share.
import { angleBetween, cos, headingTo, sin, TURN } from '../../../../core/math.ts';
import type { HunterKit } from '../../agents/hunter-mind.ts';
import type { Place } from '../../agents/mind.ts';

export const placeOf = ({ x, y }: Place): Place => ({ x, y });

export function stepFrom({ x, y }: Place, heading: number, cells: number): Place {
  return { x: x + cells * cos(heading), y: y + cells * sin(heading) };
}

export const midway = (a: Place, b: Place): Place => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** Radians by which a place is off a heading, from 0 (dead ahead) to π (dead behind). */
export function offHeading(from: Place, heading: number, place: Place): number {
  return Math.abs(angleBetween(heading, headingTo(from, place)));
}

/** The lean that would show a place which the feet cannot see: -1, 1, or 0 if neither does. */
export function leanToSee(kit: HunterKit, feet: Place, place: Place): number {
  const head = (side: number): Place =>
    stepFrom(feet, headingTo(feet, place) + (side * TURN) / 4, kit.parameters['lean.reach']);
  return [-1, 1].find((side) => kit.isClear(feet, head(side)) && kit.isClear(head(side), place)) ?? 0;
}

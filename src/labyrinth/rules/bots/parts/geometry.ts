// The little geometry that the tactics share.
import { angleBetween, cos, distance, headingTo, nearestOnLine, sin, TURN } from '../../../../core/math.ts';
import type { HunterKit, Patch } from '../../agents/hunter-mind.ts';
import type { Place } from '../../agents/mind.ts';

export const placeOf = ({ x, y }: Place): Place => ({ x, y });

export function stepFrom({ x, y }: Place, heading: number, cells: number): Place {
  return { x: x + cells * cos(heading), y: y + cells * sin(heading) };
}

/** Radians by which a place is off a heading, from 0 (dead ahead) to π (dead behind). */
export function offHeading(from: Place, heading: number, place: Place): number {
  return Math.abs(angleBetween(heading, headingTo(from, place)));
}

/** Where the head is, when it faces a place and leans by -1, 0 or 1. */
export const headOf = (kit: HunterKit, feet: Place, faced: Place, lean: number): Place =>
  stepFrom(feet, headingTo(feet, faced) + TURN / 4, lean * kit.parameters['lean.reach']);

/** Cells from a place to the nearest point of the line between two others. */
export function offLine(place: Place, a: Place, b: Place): number {
  return distance(place, nearestOnLine(place, a, b));
}

export const isVeiled = (clouds: readonly Patch[], a: Place, b: Place): boolean =>
  clouds.some((cloud) => offLine(cloud, a, b) < cloud.radius - 0.3);

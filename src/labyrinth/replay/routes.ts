// Where everyone went, and where the fights were, read off a replay for the map after a run.
import { distance, type Vector } from '../../core/math.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { SCALE } from './fields.ts';
import type { Replay } from './replay.ts';
import type { Track } from './track.ts';

/** Cells between the points of a line. */
const SPACING = 1;
/** Shots within this many cells of an earlier fight belong to it. */
const FIGHT_RADIUS = 5;

/** No body goes faster than this many cells a second. */
const FASTEST = 13;

/** Whether so many cells in so many ticks could have been walked, and were no leap. */
export const isWalk = (cells: number, ticks: number): boolean => cells < 0.5 + FASTEST * ticks * TICK_SECONDS;

export function placeIn({ fields, values, width }: Track, row: number): Vector {
  const at = (name: 'x' | 'y'): number => values[row * width + fields.indexOf(name) + 1] / SCALE.place;
  return { x: at('x'), y: at('y') };
}

/** A body's route as lines to draw. A teleporter starts a new one. */
export function strokesOf(track: Track): Vector[][] {
  let last = placeIn(track, 0);
  const strokes = [[last]];
  for (let row = 1; row < track.rows; row++) {
    const [place, stroke] = [placeIn(track, row), strokes[strokes.length - 1]];
    if (!isWalk(distance(last, place), track.tickAt(row) - track.tickAt(row - 1))) strokes.push([place]);
    else if (distance(stroke[stroke.length - 1], place) >= SPACING || row === track.rows - 1)
      stroke.push(place);
    last = place;
  }
  return strokes;
}

/** Where the hunter stood when shots were traded: one point for each spot. */
export function fightsIn({ events, hunter }: Replay): Vector[] {
  const fights: Vector[] = [];
  for (const { type, tick } of events) {
    if (type !== 'guardian-fired' && type !== 'guardian-hit') continue;
    const place = placeIn(hunter, hunter.rowAt(tick));
    if (!fights.some((fight) => distance(fight, place) < FIGHT_RADIUS)) fights.push(place);
  }
  return fights;
}

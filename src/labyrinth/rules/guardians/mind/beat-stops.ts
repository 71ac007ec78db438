// The stops of a beat: its corners, its ends and its pauses. A shut gate or a locked door is an end, for now.
import type { Round } from '../../../../../maze-compiler/beats.ts';
import { angleBetween, headingTo } from '../../../../core/math.ts';
import { CALM_TURN, type GuardianKit } from '../../agents/guardian-mind.ts';
import type { Place } from '../../agents/mind.ts';

/** Seconds between two looks at a beat that is blocked both ways. */
const SHUT_IN = 1;

export interface Stop extends Place {
  /** Its place in the round's cells, and the way on from it through them: 1 or -1. */
  readonly index: number;
  readonly step: number;
  /** The headings on which a guardian comes to it and leaves it. */
  readonly inward: number;
  readonly onward: number;
  /** Seconds spent looking about there, and in all, with those that it takes to turn. */
  readonly pause: number;
  readonly seconds: number;
}

export function firstStop(kit: GuardianKit): Stop {
  const { start } = kit.round as Round;
  return { ...stopAt(kit, start, 1, 0), pause: 0, seconds: 0 };
}

export function nextStop(kit: GuardianKit, from: Stop): Stop {
  const { cells } = kit.round as Round;
  const isStraightOn = (index: number, next: number): boolean =>
    headingTo(cells[index], cells[next]) === from.onward && !kit.isPause(cells[index]);
  let index = beyond(kit, from.index, from.step);
  if (index === undefined) return stopAt(kit, from.index, from.step, from.onward);
  for (let next = beyond(kit, index, from.step); next !== undefined && isStraightOn(index, next);) {
    index = next;
    next = beyond(kit, index, from.step);
  }
  return stopAt(kit, index, from.step, from.onward);
}

function stopAt(kit: GuardianKit, index: number, arrivingStep: number, inward: number): Stop {
  const { cells } = kit.round as Round;
  const cell = cells[index];
  const step = beyond(kit, index, arrivingStep) === undefined ? -arrivingStep : arrivingStep;
  const next = beyond(kit, index, step);
  const onward = next === undefined ? inward : headingTo(cell, cells[next]);
  const pause = kit.isPause(cell) ? kit.parameters['guardian.pause'] : 0;
  const turn = Math.abs(angleBetween(inward, onward)) / (CALM_TURN * kit.traits.turnSpeed);
  const seconds = next === undefined ? SHUT_IN : pause + turn;
  return { x: cell.x + 0.5, y: cell.y + 0.5, index, step, inward, onward, pause, seconds };
}

/** The next place in the round's cells, if there is one and it can be walked. */
function beyond({ round, isPassable }: GuardianKit, index: number, step: number): number | undefined {
  const { cells, isLoop } = round as Round;
  const next = isLoop ? (index + step + cells.length) % cells.length : index + step;
  return next >= 0 && next < cells.length && isPassable(cells[next]) ? next : undefined;
}

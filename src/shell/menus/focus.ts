// Moves the focus through a menu by direction, for the arrow keys and the gamepad.
import { clamp, length } from '../../core/math.ts';

export type Way = 'Up' | 'Down' | 'Left' | 'Right';

const DIRECTIONS: Readonly<Record<Way, readonly [number, number]>> = {
  Up: [0, -1],
  Down: [0, 1],
  Left: [-1, 0],
  Right: [1, 0],
};

/** How much more a step aside counts than a step ahead. */
const SIDEWAYS_COST = 4;
const SCROLL_PIXELS = 80;

function controls(): HTMLElement[] {
  const menu = document.querySelector('dialog[open]') ?? document.body;
  const all = menu.querySelectorAll<HTMLElement>(
    ':is(button, select, input, summary, a[href]):not(:disabled)',
  );
  return [...all].filter((control) => control.offsetWidth > 0 && control.tabIndex >= 0);
}

/** The gap between two spans along one axis, negative where the second comes first, 0 where they overlap. */
function gap(fromStart: number, fromEnd: number, toStart: number, toEnd: number): number {
  return toStart >= fromEnd - 1 ? toStart - fromEnd + 2 : toEnd <= fromStart + 1 ? toEnd - fromStart - 2 : 0;
}

/** A field stands for its whole row. */
const boxOf = (control: HTMLElement): DOMRect =>
  (control.closest('label') ?? control).getBoundingClientRect();

function nearest(from: HTMLElement, [x, y]: readonly [number, number]): HTMLElement | undefined {
  const here = boxOf(from);
  const cost = (control: HTMLElement): number => {
    const there = boxOf(control);
    const across = gap(here.left, here.right, there.left, there.right);
    const down = gap(here.top, here.bottom, there.top, there.bottom);
    const ahead = across * x + down * y;
    const aside = Math.abs(across * y + down * x);
    const drift = length(there.left - here.left, there.top - here.top) / 100;
    return ahead > 0 ? ahead + aside * SIDEWAYS_COST + drift : Infinity;
  };
  return controls()
    .filter((control) => cost(control) < Infinity)
    .sort((a, b) => cost(a) - cost(b))[0];
}

/** Steps a list, slider or number up or down. Returns false for any other control. */
function adjust(control: Element, step: number): boolean {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = clamp(control.selectedIndex + step, 0, control.length - 1);
  } else if (control instanceof HTMLInputElement && control.type === 'range') {
    control.stepUp(step);
  } else if (control instanceof HTMLInputElement && control.type === 'number') {
    const from = Number(control.value || control.placeholder);
    control.valueAsNumber = Number((from + step * Number(control.dataset.step ?? 1)).toFixed(4));
  } else return false;
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** Left and right belong to a number's field, so up and down go along a row of them. */
function numberBeside(from: HTMLElement, step: number): HTMLElement | undefined {
  const all = controls();
  const beside = all[all.indexOf(from) + step];
  return beside?.matches('[type=number]') && from.matches('[type=number]') ? beside : undefined;
}

/** Returns whether it dealt with the move. */
export function moveFocus(way: Way, by: 'keyboard' | 'pad'): boolean {
  const direction = DIRECTIONS[way];
  const focused = controls().find((control) => control === document.activeElement);
  if (focused && direction[0] !== 0) {
    // Left and right move the caret in a field that is typed into.
    if (by === 'keyboard' && focused.matches('[type=number], [type=text]')) return false;
    if (adjust(focused, direction[0])) return true;
  }
  const next = focused ? (numberBeside(focused, direction[1]) ?? nearest(focused, direction)) : controls()[0];
  // A long message has no control to move to, so the move scrolls it.
  const body = document.querySelector('dialog[open] .contents, .panel-body');
  if (!next || !body?.contains(next)) body?.scrollBy(0, direction[1] * SCROLL_PIXELS);
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: 'nearest' });
  return true;
}

// One part of the HUD. Its markup is rendered once and bound to signals, so the page is touched only
// where a value has changed. Values are rounded before they are set, so that most frames change none.
import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Mark } from '../../../../maze-compiler/pieces.ts';
import type { Vector } from '../../../core/math.ts';
import type { WorldEvent } from '../../rules/events.ts';

export interface Widget {
  readonly view: JSX.Element;
  onEvent?(event: WorldEvent): void;
  /** Called ten times a second, which is enough for what is read. */
  update?(): void;
  /** Called on every frame, for what must keep up with the camera. */
  follow?(): void;
}

/** The time to a ghost, and where the map shows it while it runs. */
export interface RaceWidget extends Widget {
  readonly mark: Mark;
  place(): Vector | undefined;
}

/** A signal that reads the world again ten times a second. */
export type Watch = <Value>(read: (tick: number) => Value) => ReadonlySignal<Value>;

/** `value` to the nearest multiple of `step`. */
export function snap(value: number, step: number): number {
  return Math.round(value / step) * step;
}

/** Shows an element at `opacity` and fades it out. The compositor does it, with no script. */
export function flash(element: Element | null, milliseconds: number, opacity = 1): void {
  element?.animate({ opacity: [opacity, opacity, 0] }, milliseconds);
}

// What the player's hands are doing. Keyboard, mouse, gamepad and touch all write here, each under
// names of its own, so that they work together and none cancels another.
import { signal } from '@preact/signals';
import { settings } from '../settings.ts';

export type Device = 'keyboard' | 'pad' | 'touch';

/** The device used last, which decides what prompts show. */
export const device = signal<Device>(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard');

/** A stick or trigger counts as held from this strength up. */
export const HELD_FROM = 0.4;

const strengths = new Map<string, number>();
const presses = new Set<string>();

/** Radians turned since the last tick. */
export const look = { right: 0, up: 0 };

export function strengthOf(source: string): number {
  return strengths.get(source) ?? 0;
}

export function wasPressed(source: string): boolean {
  return presses.has(source);
}

/** Records how hard a key, button or stick direction is held, from 0 to 1. */
export function setSource(source: string, strength: number): void {
  if (strength >= HELD_FROM && strengthOf(source) < HELD_FROM) presses.add(source);
  strengths.set(source, strength);
}

/** Adds to the look, in radians before the player's sensitivity and inversion. */
export function turn(right: number, up: number): void {
  const { sensitivity, invert } = settings.value;
  look.right += right * sensitivity;
  look.up += up * sensitivity * (invert ? -1 : 1);
}

/** Forgets the presses and the turning that a tick has now seen. */
export function endTick(): void {
  if (presses.size > 0) presses.clear();
  look.right = look.up = 0;
}

/** Lets go of every key and finger: the page will not hear of those released while it is away. */
export function releaseAll(): void {
  strengths.clear();
  endTick();
}

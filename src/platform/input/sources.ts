// What the player's hands are doing. Keyboard, mouse, gamepad and touch all write here, each under
// names of its own, so that they work together and none cancels another.
import { settings } from '../settings.ts';

/** A stick or trigger counts as held from this strength up. */
export const HELD_FROM = 0.4;

export class Sources {
  /** Radians turned since the last tick. */
  readonly look = { right: 0, up: 0 };
  private readonly strengths = new Map<string, number>();
  private readonly presses = new Set<string>();

  strengthOf(source: string): number {
    return this.strengths.get(source) ?? 0;
  }

  wasPressed(source: string): boolean {
    return this.presses.has(source);
  }

  /** Records how hard a key, button or stick direction is held, from 0 to 1. */
  set(source: string, strength: number): void {
    if (strength >= HELD_FROM && this.strengthOf(source) < HELD_FROM) this.presses.add(source);
    this.strengths.set(source, strength);
  }

  /** A press and its release at once. */
  tap(source: string): void {
    this.presses.add(source);
  }

  /** Adds to the look, in radians before the player's sensitivity and inversion. */
  turn(right: number, up: number): void {
    const { sensitivity, invert } = settings.value;
    this.look.right += right * sensitivity;
    this.look.up += up * sensitivity * (invert ? -1 : 1);
  }

  /** Forgets the presses and the turning that a tick has now seen. */
  endTick(): void {
    if (this.presses.size > 0) this.presses.clear();
    this.look.right = this.look.up = 0;
  }

  /** Lets go of every key and finger: the page will not hear of those released while it is away. */
  releaseAll(): void {
    this.strengths.clear();
    this.endTick();
  }
}

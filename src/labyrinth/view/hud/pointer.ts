// A mark that circles the crosshair and points at a place in the maze: up is ahead, down is behind.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { angleBetween, DEGREE, headingTo, type Vector } from '../../../core/math.ts';
import type { Eye } from '../context.ts';

export class Pointer {
  private readonly degrees = signal(0);
  /** For the mark's element, whose `transform` takes it out to its orbit. */
  readonly style: ReadonlySignal<string> = computed(() => `rotate:${this.degrees.value}deg`);

  aim(eye: Eye, at: Readonly<Vector>): void {
    this.degrees.value = Math.round(angleBetween(eye.heading, headingTo(eye, at)) / DEGREE);
  }
}

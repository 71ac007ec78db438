// A mark that points at a place in the maze, round the crosshair or in a line of text: up is ahead, down is behind.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { angleBetween, DEGREE, headingTo, type Vector } from '../../../core/math.ts';
import type { Pose } from '../../rules/body.ts';
import { snap } from './widget.ts';

export class Pointer {
  private readonly degrees = signal(0);
  private readonly step: number;
  /** For the mark's element, whose `transform` may take it out to an orbit. */
  readonly style: ReadonlySignal<string> = computed(() => `rotate:${this.degrees.value}deg`);

  /** It turns by `step` degrees at a time. */
  constructor(step = 1) {
    this.step = step;
  }

  aim(eye: Readonly<Pose>, at: Readonly<Vector>): void {
    this.degrees.value = snap(angleBetween(eye.heading, headingTo(eye, at)) / DEGREE, this.step);
  }
}

/** In a line of text. Each turn repaints the line, so it has only eight. */
export class Arrow extends Pointer {
  readonly view: JSX.Element = (
    <svg class="arrow" style={this.style} viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 1l10 12h-7v10H9V13H2z" />
    </svg>
  );

  constructor() {
    super(45);
  }
}

// Under the crosshair: what the Use button would do, by the real button's name, and how far the hands have got.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Input } from '../../../platform/input/controls.ts';
import { type Phrase, say } from '../../../platform/language.ts';
import type { Action } from '../../controls.ts';
import { prizeOf } from '../../prize-words.ts';
import { findUsable } from '../../rules/hunter/hands.ts';
import type { World } from '../../rules/world.ts';
import { progressOf } from '../context.ts';
import { wordsFor } from './deed-words.ts';
import { snap, type Widget } from './widget.ts';
import { WORDS } from './words.ts';

interface DeedWidget extends Widget {
  /** For the Use button of a touch screen. */
  readonly words: ReadonlySignal<Phrase | undefined>;
}

export function createDeed(world: World, input: ReadonlySignal<Input<Action> | undefined>): DeedWidget {
  const { hunter } = world;
  const words = signal<Phrase>();
  const prize = signal<Phrase>();
  /** From 0 to 1. */
  const progress = signal(0);
  return {
    words,
    view: (
      <p class="deed" role="status" hidden={computed(() => !words.value)}>
        <span>
          <kbd>{computed(() => input.value?.buttonName('use'))}</kbd>{' '}
          {computed(() => words.value && say(words.value))}
        </span>
        {computed(() => prize.value && <small>{say(WORDS.prize, { prize: prize.value })}</small>)}
        <i
          hidden={computed(() => progress.value === 0)}
          style={computed(() => `--done:${progress.value * 100}%`)}
        />
      </p>
    ),
    update() {
      const usable = hunter.task ?? findUsable(world);
      const latest = usable && wordsFor(usable);
      if (latest?.en !== words.value?.en) words.value = latest;
      prize.value = usable?.deed === 'play' ? prizeOf(usable.target) : undefined;
    },
    follow() {
      const { task } = hunter;
      progress.value = task ? snap(progressOf(task, world.tick), 1 / 32) : 0;
    },
  };
}

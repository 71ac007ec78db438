// The hint of the place where the hunter stands, or a cabinet's offer and prize, with the real buttons' names.
import { computed, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Input } from '../../../platform/input/controls.ts';
import { device } from '../../../platform/input/sources.ts';
import { type Phrase, say } from '../../../platform/language.ts';
import type { Action } from '../../controls.ts';
import { prizeOf } from '../../prize-words.ts';
import { findUsable } from '../../rules/hunter/hands.ts';
import type { World } from '../../rules/world.ts';
import type { Watch, Widget } from './widget.ts';
import { HINTS, WORDS } from './words.ts';

/** A phrase in which each `{action}` has become that action's button. */
function withButtons(phrase: Phrase, input: Input<Action>): (string | JSX.Element)[] {
  return say(phrase)
    .split(/\{(\w+)\}/)
    .map((part, index) => (index % 2 === 0 ? part : <kbd>{input.buttonName(part as Action)}</kbd>));
}

function promptOf(world: World): Phrase | undefined {
  const { hint, outcome } = world;
  if (outcome !== 'playing') return undefined;
  if (findUsable(world)?.deed === 'play') return WORDS.playCabinet;
  if (hint === 'move' && device.value !== 'keyboard') return WORDS[device.value];
  return hint && HINTS[hint];
}

export function createPrompt(
  world: World,
  watch: Watch,
  input: ReadonlySignal<Input<Action> | undefined>,
): Widget {
  const phrase = watch(() => promptOf(world));
  const prize = watch(() => {
    const usable = findUsable(world);
    return usable?.deed === 'play' ? prizeOf(usable.target) : undefined;
  });
  return {
    view: (
      <p class="prompt" role="status" hidden={computed(() => !phrase.value)}>
        {computed(() => phrase.value && input.value && withButtons(phrase.value, input.value))}
        {computed(() => prize.value && <small>{say(WORDS.prize, { prize: say(prize.value) })}</small>)}
      </p>
    ),
  };
}

// What there is to read where the hunter stands: an author's note, or else a hint with the real buttons' names.
import { computed, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Input } from '../../../platform/input/controls.ts';
import { device } from '../../../platform/input/device.ts';
import { type Phrase, say } from '../../../platform/language.ts';
import type { Action } from '../../controls.ts';
import type { World } from '../../rules/world.ts';
import { HINTS, MOVE_HINTS } from './hints.ts';
import type { Watch, Widget } from './widget.ts';

/** A phrase in which each `{action}` has become that action's button. */
function withButtons(phrase: Phrase, input: Input<Action>): (string | JSX.Element)[] {
  return say(phrase)
    .split(/\{(\w+)\}/)
    .map((part, index) => (index % 2 === 0 ? part : <kbd>{input.buttonName(part as Action)}</kbd>));
}

/** In a fight nothing else may cover the attackers. */
const FOR_A_FIGHT: ReadonlySet<World['hint']> = new Set(['dodge', 'smoke', 'run', 'shoot']);

const noteOf = ({ note, alertCounts }: World): World['note'] => (alertCounts.fighting > 0 ? undefined : note);

function hintOf({ hint, alertCounts, cabinetsWon, maze }: World): Phrase | undefined {
  if (alertCounts.fighting > 0 && !FOR_A_FIGHT.has(hint)) return undefined;
  if (hint === 'cabinet' && cabinetsWon.size > 0 && cabinetsWon.size === maze.cabinets.length)
    return undefined;
  if (hint === 'move' && device.value !== 'keyboard') return MOVE_HINTS[device.value];
  return hint && HINTS[hint];
}

export function createPrompt(
  world: World,
  watch: Watch,
  input: ReadonlySignal<Input<Action> | undefined>,
): Widget {
  const note = watch(() => (world.outcome === 'playing' && !world.hunter.hiding ? noteOf(world) : undefined));
  const hint = watch(() => (world.outcome === 'playing' && !noteOf(world) ? hintOf(world) : undefined));
  return {
    view: (
      <>
        <p class="note" role="status" dir="auto" hidden={computed(() => !note.value)}>
          {computed(
            () => note.value && say({ en: note.value.text, fr: note.value.french ?? note.value.text }),
          )}
        </p>
        <p class="prompt" role="status" hidden={computed(() => !hint.value)}>
          {computed(() => hint.value && input.value && withButtons(hint.value, input.value))}
        </p>
      </>
    ),
  };
}

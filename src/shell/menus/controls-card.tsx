// Lists a game's controls for the device in use.
import type { JSX } from 'preact';
import { device } from '../../platform/input/sources.ts';
import { say } from '../../platform/language.ts';
import type { Run } from '../flow/state.ts';
import { WORDS } from '../words.ts';

/** More than this many ways to do one thing would crowd the card. */
const SHOWN_BUTTONS = 2;

export function ControlsCard({ run: { game, input } }: { readonly run: Run }): JSX.Element {
  if (device.value === 'touch') {
    return <p class="hint">{say(game.firstPerson ? WORDS.touchFirstPerson : WORDS.touchArcade)}</p>;
  }
  const isPad = device.value === 'pad';
  const rows = Object.entries(game.controls).map(([action, { label }]) => ({
    label,
    buttons: input.buttonNames(action).slice(0, SHOWN_BUTTONS),
  }));
  if (game.firstPerson)
    rows.unshift({ label: WORDS.look, buttons: [say(isPad ? WORDS.rightStick : WORDS.mouse)] });
  rows.push({ label: WORDS.pause, buttons: isPad ? ['Start'] : ['P', say(WORDS.escape)] });
  return (
    <dl class="controls" data-many={rows.length > 12}>
      {rows
        .filter(({ buttons }) => buttons.length > 0)
        .map(({ label, buttons }) => (
          <div key={label.en}>
            <dt>{say(label)}</dt>
            <dd>
              {buttons.map((name) => (
                <kbd key={name}>{name}</kbd>
              ))}
            </dd>
          </div>
        ))}
    </dl>
  );
}

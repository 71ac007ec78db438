// Lists a game's controls for the device in use.
import type { JSX } from 'preact';
import { axisOf } from '../../platform/input/pad-axes.ts';
import { device } from '../../platform/input/device.ts';
import { say } from '../../platform/language.ts';
import { settings } from '../../platform/settings.ts';
import type { LiveRun } from '../runs/live-runs.ts';
import { useShell } from '../shell.ts';
import { WORDS } from '../words.ts';

/** More than this many ways to do one thing would crowd the card. */
const SHOWN_BUTTONS = 2;
/** A game with more controls than this gets a larger card. */
const MANY = 10;

interface Props {
  readonly live: LiveRun;
  /** Only the game's basics, where it names some. */
  readonly isBrief?: boolean;
}

export function ControlsCard({ live: { game, input, session }, isBrief }: Props): JSX.Element {
  const pad = useShell().pads.inUse.value;
  if (device.value === 'touch') {
    return <p class="hint">{say(game.firstPerson ? WORDS.touchFirstPerson : WORDS.touchArcade)}</p>;
  }
  const isPad = device.value === 'pad';
  const basics = isBrief && game.basics;
  const rows = basics
    ? basics.map(({ label, actions }) => ({
        label,
        buttons:
          isPad && game.controls[actions[0]].pad[0]?.startsWith('Stick')
            ? [say(WORDS.leftStick)]
            : actions.map((action) => input.buttonName(action)),
      }))
    : Object.entries(game.controls).map(([action, { label }]) => ({
        label,
        buttons: input.buttonNames(action).slice(0, SHOWN_BUTTONS),
      }));
  const looks = game.firstPerson && !session.Overlay;
  if (looks) rows.unshift({ label: WORDS.look, buttons: [say(isPad ? WORDS.rightStick : WORDS.mouse)] });
  if (session.Overlay) rows.push({ label: WORDS.back, buttons: [isPad ? 'B' : say(WORDS.escape)] });
  else
    rows.push({
      label: basics ? WORDS.pauseForAll : WORDS.pause,
      buttons: isPad ? ['Start'] : ['P', say(WORDS.escape)],
    });
  const cannotTurn = isPad && looks && pad && !axisOf(pad, 'lookRight', settings.value.bindings);
  return (
    <>
      {cannotTurn && <p class="prize">{say(WORDS.unknownPad)}</p>}
      <dl class="controls" data-many={Object.keys(game.controls).length > MANY} data-brief={Boolean(basics)}>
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
    </>
  );
}

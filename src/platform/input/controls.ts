// How a game names its actions and reads them, whatever the device.
import type { Phrase } from '../language.ts';

/** Buttons of the standard gamepad, and the four ways of its left stick. Start always pauses. */
export type PadInput =
  | 'A'
  | 'B'
  | 'X'
  | 'Y'
  | 'LB'
  | 'RB'
  | 'LT'
  | 'RT'
  | 'Back'
  | 'L3'
  | 'R3'
  | `Dpad${'Up' | 'Down' | 'Left' | 'Right'}`
  | `Stick${'Up' | 'Down' | 'Left' | 'Right'}`;

export interface Control {
  readonly label: Phrase;
  /**
   * Default keys, by position (`KeyboardEvent.code`), or `Mouse0`, `Mouse1`, `Mouse2`, `WheelUp` and
   * `WheelDown`. Never Ctrl, which closes tabs, nor P or Escape, which pause.
   */
  readonly keys: readonly string[];
  /** The on-screen stick of a touch screen acts as the left stick. */
  readonly pad: readonly PadInput[];
  /**
   * Gives the action an on-screen button. Under the right thumb, the first gets the largest. The top corner,
   * beside the pause, has room for two that are seldom wanted or that a slip must not press. A `prompt`
   * stands over the thumb's buttons, with room for the words that the session offers.
   */
  readonly touchButton?: 'thumb' | 'corner' | 'prompt';
  /** It changes only what is shown, so it works while the bot plays. */
  readonly inDemo?: boolean;
  /** Using it stops the run from counting, so the shell asks first and gives the reason at the end. */
  readonly waivesRecord?: { readonly question: Phrase; readonly reason: Phrase };
}

export type Controls<Action extends string = string> = Readonly<Record<Action, Control>>;

/** The player's devices, as one tick sees them. */
export interface Input<Action extends string = string> {
  /** Down now, or tapped since the last tick, however briefly. */
  held(action: Action): boolean;
  /** Went down since the last tick. */
  pressed(action: Action): boolean;
  /** From 0 to 1: a key gives all or nothing, a stick anything between. */
  strength(action: Action): number;
  /**
   * Radians turned right and up since the last tick, by mouse, right stick or finger. The view adds
   * it to the camera on frames between ticks.
   */
  readonly look: Readonly<{ right: number; up: number }>;
  /** What to call the action's button on the device in use, for a prompt. */
  buttonName(action: Action): string;
}

// Reads the gamepads. Browsers send no events for buttons, so the loop polls on every frame.
import { length } from '../../core/math.ts';
import type { PadInput } from './controls.ts';
import { device, HELD_FROM, setSource, turn } from './sources.ts';
import { deadZoneGain, readStick } from './stick.ts';

export type PadButton = PadInput | 'Start';

/** In the order of the standard mapping. */
// oxfmt-ignore
const BUTTONS: readonly PadButton[] = [
  'A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'L3', 'R3',
  'DpadUp', 'DpadDown', 'DpadLeft', 'DpadRight',
];

/** Radians a second at full tilt. */
const TURN_SPEED = { right: 3.2, up: 1.8 };

export const padSource = (input: PadButton): string => `Pad${input}`;

/** Throws outside a secure context, and in a frame that may not use gamepads. */
function connectedPads(): readonly (Gamepad | null)[] | undefined {
  try {
    return navigator.getGamepads();
  } catch {
    return undefined;
  }
}

export class Gamepads {
  private readonly onPress: (button: PadButton) => boolean;
  /** For each button that is down, whether a menu took the press, which the game then never sees. */
  private readonly down = new Map<PadButton, boolean>();
  private pads: readonly (Gamepad | null)[] | undefined = [];
  private hasSeenPad = false;

  /** `onPress` hears each button as it goes down, and returns true if it took it. */
  constructor(onPress: (button: PadButton) => boolean) {
    this.onPress = onPress;
  }

  poll(seconds: number): void {
    this.pads &&= connectedPads();
    this.hasSeenPad ||= Boolean(this.pads?.some(Boolean));
    if (!this.hasSeenPad) return;

    for (const [index, button] of BUTTONS.entries()) {
      const strength = this.strongest((pad) => pad.buttons[index]?.value);
      this.report(button, strength);
    }
    readStick(this.axis(0), this.axis(1), (input, strength) => this.report(input, strength));

    const x = this.axis(2);
    const y = this.axis(3);
    // Speed grows with the square of the tilt, which leaves room for fine aim.
    const gain = deadZoneGain(x, y) ** 2 * length(x, y) * seconds;
    turn(x * gain * TURN_SPEED.right, -y * gain * TURN_SPEED.up);
  }

  /** On a pad of unknown layout, the axes after the first two may be triggers that rest at -1. */
  private axis(index: number): number {
    return this.strongest((pad) => (index > 1 && pad.mapping === '' ? 0 : pad.axes[index]));
  }

  /** The reading of whichever pad is pushed hardest, so that an idle one masks nothing. */
  private strongest(read: (pad: Gamepad) => number | undefined): number {
    let strongest = 0;
    for (const pad of this.pads ?? []) {
      const value = (pad && read(pad)) ?? 0;
      if (Math.abs(value) > Math.abs(strongest)) strongest = value;
    }
    return strongest;
  }

  private report(button: PadButton, strength: number): void {
    if (strength < HELD_FROM) this.down.delete(button);
    else if (!this.down.has(button)) {
      device.value = 'pad';
      this.down.set(button, this.onPress(button));
    }
    setSource(padSource(button), this.down.get(button) ? 0 : strength);
  }
}

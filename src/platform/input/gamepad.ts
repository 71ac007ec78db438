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

export class Gamepads {
  private readonly onPress: (button: PadButton) => void;
  private readonly previous = new Map<PadButton, number>();
  private pads: readonly (Gamepad | null)[] = [];
  private hasSeenPad = false;

  /** `onPress` hears each button as it goes down, for pausing and for menus. */
  constructor(onPress: (button: PadButton) => void) {
    this.onPress = onPress;
  }

  poll(seconds: number): void {
    // The function is missing outside a secure context.
    this.pads = navigator.getGamepads?.() ?? [];
    this.hasSeenPad ||= this.pads.some(Boolean);
    if (!this.hasSeenPad) return;

    BUTTONS.forEach((button, index) =>
      this.report(
        button,
        this.strongest((pad) => pad.buttons[index]?.value),
      ),
    );
    readStick(this.axis(0), this.axis(1), (input, strength) => this.report(input, strength));

    const x = this.axis(2);
    const y = this.axis(3);
    // Speed grows with the square of the tilt, which leaves room for fine aim.
    const gain = deadZoneGain(x, y) ** 2 * length(x, y) * seconds;
    turn(x * gain * TURN_SPEED.right, -y * gain * TURN_SPEED.up);
  }

  private axis(index: number): number {
    return this.strongest((pad) => pad.axes[index]);
  }

  /** The reading of whichever pad is pushed hardest, so that an idle one masks nothing. */
  private strongest(read: (pad: Gamepad) => number | undefined): number {
    let strongest = 0;
    for (const pad of this.pads) {
      const value = (pad && read(pad)) ?? 0;
      if (Math.abs(value) > Math.abs(strongest)) strongest = value;
    }
    return strongest;
  }

  /** Only changes are passed on, so the button that closed a menu does not also act in the game. */
  private report(button: PadButton, strength: number): void {
    const before = this.previous.get(button) ?? 0;
    if (strength === before) return;
    this.previous.set(button, strength);
    setSource(padSource(button), strength);
    if (before >= HELD_FROM || strength < HELD_FROM) return;
    device.value = 'pad';
    this.onPress(button);
  }
}

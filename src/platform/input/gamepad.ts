// Reads the gamepads. Browsers send no events for buttons, so the loop polls on every frame.
import { signal } from '@preact/signals';
import { length } from '../../core/math.ts';
import { settings } from '../settings.ts';
import type { PadInput } from './controls.ts';
import { type PadAxis, readAxis } from './pad-axes.ts';
import { device } from './device.ts';
import { HELD_FROM, type Sources } from './sources.ts';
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
  /** The pad whose button was pressed last, or else the first, as it was then. */
  readonly inUse = signal<Gamepad | undefined>();
  /** While set, it hears of the pad in use on every frame, and the sticks do nothing else. */
  watcher: ((pad: Gamepad) => void) | undefined;
  private readonly sources: Sources;
  private readonly onPress: (button: PadButton) => boolean;
  /** For each button that is down, whether a menu took the press, which the game then never sees. */
  private readonly down = new Map<PadButton, boolean>();
  private pads: readonly (Gamepad | null)[] | undefined = [];

  /** `onPress` hears each button as it goes down, and returns true if it took it. */
  constructor(sources: Sources, onPress: (button: PadButton) => boolean) {
    this.sources = sources;
    this.onPress = onPress;
  }

  poll(seconds: number): void {
    this.pads &&= connectedPads();
    if (!this.inUse.peek() && !this.pads?.some(Boolean)) return;
    const pad = this.findPadInUse();
    if (pad && pad.id !== this.inUse.peek()?.id) this.inUse.value = pad;
    this.inUse.value ??= pad;

    const { watcher } = this;
    if (pad) watcher?.(pad);
    for (const [index, button] of BUTTONS.entries()) {
      const strength = this.strongest((each) => each.buttons[index]?.value);
      this.report(button, strength, false);
    }
    readStick(this.axis('moveRight'), this.axis('moveBack'), (input, strength) =>
      this.report(input, strength, watcher !== undefined),
    );

    const x = this.axis('lookRight');
    const y = this.axis('lookDown');
    // Speed grows with the square of the tilt, which leaves room for fine aim.
    const gain = deadZoneGain(x, y) ** 2 * length(x, y) * seconds;
    this.sources.turn(x * gain * TURN_SPEED.right, -y * gain * TURN_SPEED.up);
  }

  private findPadInUse(): Gamepad | undefined {
    const pads = this.pads?.filter((pad) => pad !== null) ?? [];
    const pressed = pads.find(({ buttons }) => buttons.some(({ value }) => value >= HELD_FROM));
    return pressed ?? pads.find(({ id }) => id === this.inUse.peek()?.id) ?? pads[0];
  }

  private axis(axis: PadAxis): number {
    return this.strongest((pad) => readAxis(pad, axis, settings.value.bindings));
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

  private report(button: PadButton, strength: number, isTaken: boolean): void {
    if (strength < HELD_FROM) this.down.delete(button);
    else if (!this.down.has(button)) {
      device.value = 'pad';
      this.down.set(button, isTaken || this.onPress(button));
    }
    this.sources.set(padSource(button), this.down.get(button) ? 0 : strength);
  }
}

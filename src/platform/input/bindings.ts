// Binds a game's actions to keys, buttons and fingers, with the player's own choices on top.
import { computed } from '@preact/signals';
import { say } from '../language.ts';
import { changeSetting, settings } from '../settings.ts';
import { keyName, padName } from './button-names.ts';
import type { Controls, Input } from './controls.ts';
import { padSource } from './gamepad.ts';
import { device, HELD_FROM, look, strengthOf, wasPressed } from './sources.ts';
import { touchSource } from './touch.ts';

/** Keys that pause, or that with another key would close or leave the tab. */
const RESERVED = /^(Control|Meta|Alt|OS|Escape$|KeyP$|F\d)/;

export class Bindings implements Input {
  readonly look = look;
  readonly controls: Controls;
  private readonly game: string;
  private readonly sources = computed(
    () => new Map(Object.keys(this.controls).map((action) => [action, this.findSources(action)])),
  );

  constructor(game: string, controls: Controls) {
    this.game = game;
    this.controls = controls;
  }

  held(action: string): boolean {
    return this.strength(action) >= HELD_FROM;
  }

  pressed(action: string): boolean {
    return this.sourcesOf(action).some(wasPressed);
  }

  strength(action: string): number {
    let strongest = 0;
    for (const source of this.sourcesOf(action)) {
      // A tap that ended before the tick still counts for that tick.
      strongest = Math.max(strongest, strengthOf(source) || Number(wasPressed(source)));
    }
    return strongest;
  }

  buttonName(action: string): string {
    return this.buttonNames(action)[0] ?? '?';
  }

  /** Every way to do the action on the device in use. */
  buttonNames(action: string): string[] {
    const { label, pad, touchButton } = this.controls[action];
    if (device.value === 'keyboard') return this.keysOf(action).map(keyName);
    if (device.value === 'pad') return pad.map(padName);
    return touchButton ? [say(label)] : pad.filter((input) => input.startsWith('Stick')).map(padName);
  }

  keysOf(action: string): readonly string[] {
    return settings.value.bindings[`${this.game}/${action}`] ?? this.controls[action].keys;
  }

  usesKey(key: string): boolean {
    return Object.keys(this.controls).some((action) => this.sourcesOf(action).includes(key));
  }

  /**
   * Makes `key` the action's first key. An action that had it gets the old key in exchange, so none
   * is left without. Returns false for a key that may not be bound.
   */
  rebind(action: string, key: string): boolean {
    if (RESERVED.test(key)) return false;
    const old = this.keysOf(action)[0];
    const bindings = { ...settings.value.bindings };
    for (const other of Object.keys(this.controls)) {
      const keys = this.keysOf(other);
      const swapped = keys.map((each) =>
        each === key ? old : each === old && other === action ? key : each,
      );
      if (String(swapped) !== String(keys)) bindings[`${this.game}/${other}`] = swapped;
    }
    changeSetting('bindings', bindings);
    return true;
  }

  reset(): void {
    const others = Object.entries(settings.value.bindings).filter(([id]) => !id.startsWith(`${this.game}/`));
    changeSetting('bindings', Object.fromEntries(others));
  }

  private sourcesOf(action: string): readonly string[] {
    return this.sources.value.get(action) ?? [];
  }

  private findSources(action: string): string[] {
    const { pad } = this.controls[action];
    return [...this.keysOf(action), ...pad.map(padSource), ...[action, ...pad].map(touchSource)];
  }
}

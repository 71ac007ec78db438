// Binds a game's actions to keys, buttons and fingers, with the player's own choices on top.
import { computed } from '@preact/signals';
import { say } from '../language.ts';
import { ownerOfBinding } from '../save/merge.ts';
import { type Settings, settings } from '../settings.ts';
import { keyName, padName } from './button-names.ts';
import type { Controls, Input } from './controls.ts';
import { padSource } from './gamepad.ts';
import { device } from './device.ts';
import { HELD_FROM, type Sources } from './sources.ts';
import { touchSource } from './touch.ts';

/** For an action whose own keys the player has given to others, as they may have before it existed. */
const SPARE_KEYS = 'V Z T B H N J K L U Y O'.split(' ').map((letter) => `Key${letter}`);

export class Bindings implements Input {
  readonly look: Input['look'];
  readonly controls: Controls;
  private readonly game: string;
  private readonly sources: Sources;
  private readonly keys = computed(() => this.shareKeys());
  private readonly bound = computed(
    () => new Map(Object.keys(this.controls).map((action) => [action, this.findSources(action)])),
  );

  constructor(game: string, controls: Controls, sources: Sources) {
    this.game = game;
    this.controls = controls;
    this.sources = sources;
    this.look = sources.look;
  }

  held(action: string): boolean {
    return this.strength(action) >= HELD_FROM;
  }

  pressed(action: string): boolean {
    for (const source of this.sourcesOf(action)) if (this.sources.wasPressed(source)) return true;
    return false;
  }

  strength(action: string): number {
    const { sources } = this;
    let strongest = 0;
    for (const source of this.sourcesOf(action)) {
      // A tap that ended before the tick still counts for that tick.
      strongest = Math.max(strongest, sources.strengthOf(source) || Number(sources.wasPressed(source)));
    }
    return strongest;
  }

  /** Presses an action on the player's behalf, for the next tick. */
  press(action: string): void {
    this.sources.tap(touchSource(action));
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
    return this.keys.value.get(action) ?? [];
  }

  /** Whether the key does one of the things that the stick does, another thing, or nothing. */
  useOf(key: string): 'steers' | 'acts' | undefined {
    const action = Object.keys(this.controls).find((each) => this.sourcesOf(each).includes(key));
    if (action === undefined) return undefined;
    return this.controls[action].pad.some((input) => input.startsWith('Stick')) ? 'steers' : 'acts';
  }

  /**
   * The player's bindings, with `key` as the action's first key. An action that had it gets the old key
   * in exchange, so none is left without.
   */
  withKey(action: string, key: string): Settings['bindings'] {
    const old = this.keysOf(action)[0];
    const bindings = { ...settings.value.bindings };
    for (const other of Object.keys(this.controls)) {
      const keys = this.keysOf(other);
      const swapped = keys.map((each) =>
        each === key ? old : each === old && other === action ? key : each,
      );
      if (String(swapped) !== String(keys)) bindings[`${this.game}/${other}`] = swapped;
    }
    return bindings;
  }

  /** The player's choices come first, and no default key clashes with one. */
  private shareKeys(): Map<string, readonly string[]> {
    const actions = Object.keys(this.controls);
    const chosen = actions.map(
      (action): readonly string[] | undefined => settings.value.bindings[`${this.game}/${action}`],
    );
    const taken = new Set(chosen.flat());
    const defaults = actions.map((action) => this.controls[action].keys.filter((key) => !taken.has(key)));
    const spare = SPARE_KEYS.filter((key) => !taken.has(key) && !defaults.flat().includes(key));
    return new Map(
      actions.map((action, index) => [
        action,
        chosen[index] ?? (defaults[index].length > 0 ? defaults[index] : spare.splice(0, 1)),
      ]),
    );
  }

  private sourcesOf(action: string): readonly string[] {
    return this.bound.value.get(action) ?? [];
  }

  private findSources(action: string): string[] {
    const { pad } = this.controls[action];
    return [...this.keysOf(action), ...pad.map(padSource), ...[action, ...pad].map(touchSource)];
  }
}

/** The player's bindings, less those of one game or pad. */
export function bindingsWithout(owner: string): Settings['bindings'] {
  const others = Object.entries(settings.value.bindings).filter(([id]) => ownerOfBinding(id) !== owner);
  return Object.fromEntries(others);
}

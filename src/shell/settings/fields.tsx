// The kinds of row that a setting can have. Each shows one setting and changes it at once.
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { SETTINGS } from '../../platform/save/schema.ts';
import { language, say } from '../../platform/language.ts';
import { type Settings, settings } from '../../platform/settings.ts';
import { useShell } from '../shell.ts';
import { SETTING_WORDS } from './words.ts';

/** By the time a finger has gone this far along a slider, the browser has decided that it does not scroll. */
const SLIDE_PIXELS = 20;

type NameOf<Value> = {
  [Name in keyof Settings]: Settings[Name] extends Value ? Name : never;
}[keyof Settings];

export function Choice({ name }: { readonly name: NameOf<string> }): JSX.Element {
  const { save } = useShell();
  const { options } = SETTINGS.entries[name];
  return (
    <label class="field">
      {say(SETTING_WORDS[name])}
      <select
        value={settings.value[name]}
        onChange={(event) => save.changeSetting(name, options[event.currentTarget.selectedIndex])}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {say(SETTING_WORDS[option])}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Switch({ name }: { readonly name: NameOf<boolean> }): JSX.Element {
  const { save } = useShell();
  return (
    <label class="field">
      {say(SETTING_WORDS[name])}
      <input
        type="checkbox"
        checked={settings.value[name]}
        onChange={(event) => save.changeSetting(name, event.currentTarget.checked)}
      />
    </label>
  );
}

export function formatAmount(name: keyof Settings, value: number): string {
  return name === 'fieldOfView' ? `${value}°` : value.toLocaleString(language.value, { style: 'percent' });
}

export function Slider({ name }: { readonly name: NameOf<number> }): JSX.Element {
  const { save } = useShell();
  const [, { requirement: min }, { requirement: max }] = SETTINGS.entries[name].pipe;
  const value = settings.value[name];
  // A finger moves the slider as it lands, before the browser knows whether it has come to scroll.
  const finger = useRef<{ readonly landedAt: number } | 'scrolling' | undefined>(undefined);
  function change({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (finger.current === 'scrolling') input.valueAsNumber = value;
    else if (!finger.current && input.valueAsNumber !== value) save.changeSetting(name, input.valueAsNumber);
  }
  function decide(state: 'scrolling' | undefined, event: { currentTarget: HTMLInputElement }): void {
    finger.current = state;
    change(event);
  }
  const hasSlid = ({ clientX }: PointerEvent): boolean =>
    typeof finger.current === 'object' && Math.abs(clientX - finger.current.landedAt) > SLIDE_PIXELS;
  return (
    <label class="field">
      {say(SETTING_WORDS[name])}
      <span class="slider">
        <input
          type="range"
          min={min}
          max={max}
          step={name === 'fieldOfView' ? 5 : 0.1}
          value={value}
          onInput={change}
          onPointerDown={({ pointerType, clientX }) =>
            (finger.current = pointerType === 'touch' ? { landedAt: clientX } : undefined)
          }
          onPointerMove={(event) => hasSlid(event) && decide(undefined, event)}
          onPointerCancel={(event) => decide('scrolling', event)}
          onTouchEnd={(event) => decide(undefined, event)}
          onKeyDown={() => (finger.current = undefined)}
        />
        <span aria-hidden="true">{formatAmount(name, value)}</span>
      </span>
    </label>
  );
}

// The kinds of row that a setting can have. Each shows one setting and changes it at once.
import type { JSX } from 'preact';
import { SETTINGS } from '../../platform/save/schema.ts';
import { language, say } from '../../platform/language.ts';
import { changeSetting, type Settings, settings } from '../../platform/settings.ts';
import { WORDS } from './words.ts';

type NameOf<Value> = {
  [Name in keyof Settings]: Settings[Name] extends Value ? Name : never;
}[keyof Settings];

export function Choice({ name }: { readonly name: NameOf<string> }): JSX.Element {
  const { options } = SETTINGS.entries[name];
  return (
    <label class="field">
      {say(WORDS[name])}
      <select
        value={settings.value[name]}
        onChange={(event) => changeSetting(name, options[event.currentTarget.selectedIndex])}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {say(WORDS[option])}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Switch({ name }: { readonly name: NameOf<boolean> }): JSX.Element {
  return (
    <label class="field">
      {say(WORDS[name])}
      <input
        type="checkbox"
        checked={settings.value[name]}
        onChange={(event) => changeSetting(name, event.currentTarget.checked)}
      />
    </label>
  );
}

export function Slider({ name }: { readonly name: NameOf<number> }): JSX.Element {
  const [, { requirement: min }, { requirement: max }] = SETTINGS.entries[name].pipe;
  const value = settings.value[name];
  const isAngle = name === 'fieldOfView';
  return (
    <label class="field">
      {say(WORDS[name])}
      <span class="slider">
        <input
          type="range"
          min={min}
          max={max}
          step={isAngle ? 5 : 0.1}
          value={value}
          onInput={(event) => changeSetting(name, event.currentTarget.valueAsNumber)}
        />
        <span aria-hidden="true">
          {isAngle ? `${value}°` : value.toLocaleString(language.value, { style: 'percent' })}
        </span>
      </span>
    </label>
  );
}

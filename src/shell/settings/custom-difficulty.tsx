// The custom difficulty: a field for every row of the labyrinth's parameter table, a group at a time.
// Only what the player has set is stored. It wins over a maze's header, which decides the rest.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import {
  findConflict,
  type ParameterName,
  PARAMETERS,
  readParameter,
} from '../../../maze-compiler/parameters.ts';
import { parameterMeaning, UNITS } from '../../labyrinth/parameter-words.ts';
import { type Phrase, say } from '../../platform/language.ts';
import { settings } from '../../platform/settings.ts';
import { useShell } from '../shell.ts';
import { PARAMETER_GROUPS } from './parameter-groups.ts';
import { SETTING_WORDS } from './words.ts';

const isSet = (name: ParameterName): boolean => name in settings.value.custom;

function ParameterField({ name }: { readonly name: ParameterName }): JSX.Element {
  const { save } = useShell();
  const { min, max, unit, value: usual } = PARAMETERS[name];
  const unitName = UNITS[unit];
  /** What was typed and refused stays in the field, beside the reason. */
  const refused = useSignal<{ readonly text: string; readonly reason: Phrase } | undefined>();

  function change({ value: text, validity }: HTMLInputElement): void {
    const { [name]: _, ...others } = settings.value.custom;
    const isCleared = text === '' && !validity.badInput;
    const custom = isCleared ? others : { ...others, [name]: Number(text) };
    if (!isCleared && !readParameter(name, text).ok)
      refused.value = { text, reason: unit === 'count' ? SETTING_WORDS.notWhole : SETTING_WORDS.outOfRange };
    else if (findConflict(custom)) refused.value = { text, reason: SETTING_WORDS.thresholds };
    else {
      refused.value = undefined;
      save.changeSetting('custom', custom);
    }
  }

  return (
    <label class="field" data-set={isSet(name)}>
      <span>
        {say(parameterMeaning(name))}{' '}
        <code>
          {name}
          {unitName && ` · ${say(unitName)}`}
        </code>
        {refused.value && <strong role="alert">{say(refused.value.reason, { min, max })}</strong>}
      </span>
      <input
        type="number"
        step="any"
        data-step={unit === 'count' || usual >= 4 ? 1 : 0.05}
        aria-invalid={refused.value !== undefined}
        placeholder={String(usual)}
        value={refused.value?.text ?? settings.value.custom[name] ?? ''}
        onChange={(event) => change(event.currentTarget)}
      />
    </label>
  );
}

export function CustomDifficulty(): JSX.Element {
  const { save } = useShell();
  const resets = useSignal(0);
  const shown = useSignal(0);
  function reset(): void {
    save.changeSetting('custom', {});
    resets.value++;
  }
  return (
    <>
      <div class="field">
        <span class="hint">{say(SETTING_WORDS.customNote)}</span>
        <button onClick={reset}>{say(SETTING_WORDS.reset)}</button>
      </div>
      <label class="field">
        {say(SETTING_WORDS.numbersFor)}
        <select value={shown.value} onChange={(event) => (shown.value = event.currentTarget.selectedIndex)}>
          {PARAMETER_GROUPS.map(({ name, parameters }, index) => (
            <option key={name.en} value={index}>
              {say(name)}
              {parameters.some(isSet) && ' •'}
            </option>
          ))}
        </select>
      </label>
      {PARAMETER_GROUPS[shown.value].parameters.map((name) => (
        <ParameterField key={`${name}/${resets.value}`} name={name} />
      ))}
    </>
  );
}

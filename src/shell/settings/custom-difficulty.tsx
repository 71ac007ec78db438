// The custom difficulty: a field for every row of the labyrinth's parameter table.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import {
  findConflict,
  PARAMETER_NAMES,
  type ParameterName,
  PARAMETERS,
  readParameter,
} from '../../../maze-compiler/parameters.ts';
import { parameterMeaning } from '../../labyrinth/parameter-words.ts';
import { type Phrase, say } from '../../platform/language.ts';
import { settings } from '../../platform/settings.ts';
import { useShell } from '../shell.ts';
import { WORDS } from './words.ts';

function ParameterField({ name }: { readonly name: ParameterName }): JSX.Element {
  const { save } = useShell();
  const { min, max, unit, value: usual } = PARAMETERS[name];
  /** What was typed and refused stays in the field, beside the reason. */
  const refused = useSignal<{ readonly text: string; readonly reason: Phrase } | undefined>();

  function change(text: string): void {
    const reading = readParameter(name, text);
    const custom = { ...settings.value.custom, [name]: Number(text) };
    if (!reading.ok) refused.value = { text, reason: unit === 'count' ? WORDS.notWhole : WORDS.outOfRange };
    else if (findConflict(custom)) refused.value = { text, reason: WORDS.thresholds };
    else {
      refused.value = undefined;
      save.changeSetting('custom', custom);
    }
  }

  return (
    <label class="field">
      <span>
        {say(parameterMeaning(name))} <code>{name}</code>
        {refused.value && <strong role="alert">{say(refused.value.reason, { min, max })}</strong>}
      </span>
      <input
        type="number"
        step="any"
        data-step={unit === 'count' || usual >= 4 ? 1 : 0.05}
        aria-invalid={refused.value !== undefined}
        value={refused.value?.text ?? settings.value.custom[name] ?? usual}
        onChange={(event) => change(event.currentTarget.value)}
      />
    </label>
  );
}

export function CustomDifficulty(): JSX.Element {
  const { save } = useShell();
  const resets = useSignal(0);
  function reset(): void {
    save.changeSetting('custom', {});
    resets.value++;
  }
  return (
    <>
      <div class="field">
        <span class="hint">{say(WORDS.customNote)}</span>
        <button onClick={reset}>{say(WORDS.reset)}</button>
      </div>
      {PARAMETER_NAMES.map((name) => (
        <ParameterField key={`${name}/${resets.value}`} name={name} />
      ))}
    </>
  );
}

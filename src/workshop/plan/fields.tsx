// A form for all that can be said of a piece, made from its row in the table: a list for each choice, and a
// field for each worth or text.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { LIMITS } from '../../../maze-compiler/maze.ts';
import { type Clause, clausesOf, phraseOf, type PieceName, rowOf } from '../../../maze-compiler/things.ts';
import { say } from '../../platform/language.ts';
import { meaningOf, type Piece, SAMPLES, tidied } from '../maze/pieces.ts';
import { ANSWERS, FIELD_NAMES, nameOfChoice, WALKS_BEAT } from './field-words.ts';

interface Props {
  readonly piece: Piece;
  /** A guardian that walks a beat keeps no post. */
  readonly walksBeat?: boolean;
  /** It is called only with a piece that the compiler would accept. */
  readonly onChange: (piece: Piece, isTyped: boolean) => void;
}

interface FieldProps {
  readonly field: string;
  readonly label: string;
  readonly clause: Clause;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

/** A piece's own fields are clauses that cannot be left out. */
export function fieldsOf(type: PieceName): (readonly [field: string, Clause])[] {
  const own = Object.entries(rowOf(type).fields ?? {});
  return [...own.map(([field, takes]) => [field, { takes, isRequired: true }] as const), ...clausesOf(type)];
}

function List({ field, label, clause, value, onChange }: FieldProps): JSX.Element {
  const choices = typeof clause.takes === 'object' ? clause.takes : undefined;
  return (
    <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
      {!clause.isRequired && <option value="">{say(ANSWERS.no)}</option>}
      {choices?.map((choice) => (
        <option key={choice} value={choice}>
          {say(nameOfChoice(field, choice))}
        </option>
      )) ?? <option value="true">{say(ANSWERS.yes)}</option>}
    </select>
  );
}

/** While it is typed in, it keeps what is typed, even where that makes no piece. */
function Typed({ label, clause, value, onChange }: FieldProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  function show(): void {
    if (input.current && input.current !== document.activeElement)
      input.current.value = value === SAMPLES.text ? '' : value;
  }
  useLayoutEffect(show);
  const shared = {
    ref: input,
    'aria-label': label,
    required: clause.isRequired,
    onBlur: show,
    onInput: ({ currentTarget: typed }: { currentTarget: HTMLInputElement }) =>
      typed.checkValidity() && onChange(typed.value.trim()),
  };
  return clause.takes === 'amount' ? (
    <input type="number" min={1} max={LIMITS.loot} placeholder={say(ANSWERS.no)} {...shared} />
  ) : (
    <input type="text" maxLength={LIMITS.note} placeholder={label} {...shared} />
  );
}

export function Fields({ piece, walksBeat, onChange }: Props): JSX.Element {
  const meaning = meaningOf(piece);
  const fields = fieldsOf(meaning.type);
  function change(field: string, value: string, isTyped: boolean): void {
    const { excludes, isRequired } = new Map(fields).get(field) ?? {};
    const clashing = fields.filter(
      ([other, clause]) => value && (other === excludes || clause.excludes === field),
    );
    const unsaid = Object.fromEntries(clashing.map(([other]) => [other, undefined]));
    const next =
      (value || !isRequired) && tidied(phraseOf(meaning.type, { ...meaning, ...unsaid, [field]: value }));
    if (next) onChange(next, isTyped);
  }
  return (
    <>
      {fields.map(([field, clause]) => {
        const value = String((meaning as Partial<Record<string, string>>)[field] ?? '');
        // One that was told to face somewhere keeps the list, in which that is undone.
        if (field === 'facing' && walksBeat && !value) return <p key={field}>{say(WALKS_BEAT)}</p>;
        const isTyped = typeof clause.takes === 'string';
        const Control = isTyped ? Typed : List;
        const label = say(FIELD_NAMES[field] ?? { en: field, fr: field });
        return (
          <label key={meaning.type + field}>
            <span>{label}</span>
            <Control
              {...{ field, label, clause, value }}
              onChange={(chosen) => change(field, chosen, isTyped)}
            />
          </label>
        );
      })}
    </>
  );
}

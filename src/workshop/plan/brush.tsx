// The brush's name, and what can be chosen of it: a colour or an order from a list, a worth or a text by typing.
import type { JSX } from 'preact';
import { LIMITS } from '../../../maze-compiler/maze.ts';
import { type Clause, clausesOf, phraseOf } from '../../../maze-compiler/things.ts';
import { say } from '../../platform/language.ts';
import { familyOf, markFor, meaningOf, type Piece, SAMPLES, tidied, variantsOf } from '../maze/pieces.ts';
import { brush, survey, tool } from '../state.ts';
import { WORDS } from '../words.ts';

export const nameOf = (piece: Piece): string => say(piece === 'floor' ? WORDS.eraser : markFor(piece).name);

export function pick(piece: Piece): void {
  brush.value = piece;
  if (tool.value === 'point') tool.value = 'pencil';
}

const LABELS: Record<string, typeof WORDS.worth> = {
  value: WORDS.worth,
  text: WORDS.noteText,
  french: WORDS.noteInFrench,
};

/** While what is typed makes no piece, the brush stays the last that it made. */
function ClauseField({ field, clause }: { field: string; clause: Clause }): JSX.Element {
  const value = (meaningOf(brush.value) as Partial<Record<string, string>>)[field];
  function change({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const latest = meaningOf(brush.value);
    const isValid = input.checkValidity() && (input.value.trim() !== '' || !clause.isRequired);
    const piece = isValid && tidied(phraseOf(latest.type, { ...latest, [field]: input.value.trim() }));
    if (piece) pick(piece);
  }
  const shared = {
    'aria-label': say(LABELS[field]),
    placeholder: say(LABELS[field]),
    required: clause.isRequired,
    defaultValue: value === SAMPLES.text ? '' : value,
    onInput: change,
  };
  return clause.takes === 'amount' ? (
    <input type="number" min={1} max={LIMITS.loot} {...shared} />
  ) : (
    <input type="text" maxLength={LIMITS.note} {...shared} />
  );
}

export function Brush(): JSX.Element {
  const family = familyOf(brush.value);
  const typed = clausesOf(meaningOf(brush.value).type).filter(([, { words }]) => !words);
  const variants = variantsOf(family, [...survey.value.key.values(), brush.value]);
  const opening = `${variants[0].split(' ')[0]} `;
  return (
    <div class="brush">
      <span>{nameOf(brush.value)}</span>
      {typed.map(([field, clause]) => (
        <ClauseField key={family + field} field={field} clause={clause} />
      ))}
      {typed.length === 0 && variants.length > 1 && (
        <select
          aria-label={nameOf(brush.value)}
          value={brush.value}
          onChange={(event) => pick(event.currentTarget.value)}
        >
          {variants.map((piece) => (
            <option key={piece} value={piece}>
              {piece.startsWith(opening) ? piece.slice(opening.length) : piece}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}

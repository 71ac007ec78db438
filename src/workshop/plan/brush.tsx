// The brush's name, and what can be chosen of it. A guardian is given its orders once it is on the plan.
import type { JSX } from 'preact';
import { rowOf } from '../../../maze-compiler/things.ts';
import { say } from '../../platform/language.ts';
import { chooseFiles } from '../drafts/picker.tsx';
import { familyOf, markFor, meaningOf, type Piece, variantsOf } from '../maze/pieces.ts';
import { brush, survey, tool } from '../state.ts';
import { WORDS } from '../words.ts';
import { Fields } from './fields.tsx';
import { selection } from './selection.ts';

export const nameOf = (piece: Piece): string => say(piece === 'floor' ? WORDS.eraser : markFor(piece).name);

export function Glyph({ piece }: { piece: Piece }): JSX.Element {
  const { glyph, colour } = markFor(piece);
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={glyph} fill={colour} fill-rule="evenodd" />
    </svg>
  );
}

/** A selection stays, to be filled with it. */
export function pick(piece: Piece): void {
  brush.value = piece;
  if (tool.value === 'point' || (tool.value === 'select' && !selection.value)) tool.value = 'pencil';
}

function Images(): JSX.Element | undefined {
  const posters = variantsOf('fresco', [...survey.value.key.values(), brush.value]);
  if (posters.length < 2) return undefined;
  return (
    <select
      aria-label={nameOf('fresco')}
      value={brush.value}
      onChange={(event) => pick(event.currentTarget.value)}
    >
      {posters.map((piece) => (
        <option key={piece} value={piece}>
          {piece === 'fresco' ? nameOf(piece) : piece}
        </option>
      ))}
    </select>
  );
}

export function Brush(): JSX.Element {
  if (tool.value === 'point' || (tool.value === 'select' && !selection.value))
    return <p class="brush aside">{say(tool.value === 'point' ? WORDS.pointHelp : WORDS.selectHelp)}</p>;
  return (
    <div class="brush">
      <b>{nameOf(brush.value)}</b>
      {familyOf(brush.value) === 'fresco' && <Images />}
      {familyOf(brush.value) === 'fresco' && (
        <button onClick={() => chooseFiles('image/*,.jfif')}>{say(WORDS.addPicture)}</button>
      )}
      {!rowOf(meaningOf(brush.value).type).variants && <Fields piece={brush.value} onChange={pick} />}
    </div>
  );
}

// The tools and the pieces with which one paints on the plan.
import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { POPULATE } from '../../../maze-compiler/offers.ts';
import { say } from '../../platform/language.ts';
import { accept } from '../actions.ts';
import { IconButton } from '../icons.tsx';
import { convert, keepAsDrawn } from '../maze/convert.ts';
import { CONTENTS, familyOf, markFor, type Piece } from '../maze/pieces.ts';
import { brush, doc, notify, survey, tool } from '../state.ts';
import { applyChange, replaceText } from '../text/editor.ts';
import { WORDS } from '../words.ts';

const TOOLS = ['point', 'pencil', 'box'] as const;
/** The hunter always has the crossbow, and the rest are not drawn. */
const LEFT_OUT = new Set(['crossbow', 'outside', 'mended', 'sealed']);
const FAMILIES = [...new Set(CONTENTS.map(familyOf))].filter((family) => !LEFT_OUT.has(family));

export const nameOf = (piece: Piece): string => say(piece === 'floor' ? WORDS.eraser : markFor(piece).name);

const dialect = computed(() => survey.value.layout.dialect);
/** Only a lattice with `+` for its posts could have been meant a cell to a character. */
const mayBeClassic = computed(
  () =>
    dialect.value === 'lattice' &&
    survey.value.rows.some((row) => row <= doc.value.lines && doc.value.line(row).text.includes('+')),
);
const lacksGuardians = computed(() => survey.value.route.length > 0 && survey.value.guardians === 0);

function variantsOf(family: string, declared: Iterable<Piece> = []): Piece[] {
  return [...new Set([...CONTENTS, ...declared])].filter((piece) => familyOf(piece) === family);
}

function pick(piece: Piece): void {
  brush.value = piece;
  if (tool.value === 'point') tool.value = 'pencil';
}

/** A plain maze has no symbols for most pieces, and in a lattice a character is not a cell. */
function PlainMaze(): JSX.Element {
  function redraw(): void {
    const text = convert(doc.value);
    if (text === undefined) notify(WORDS.notConverted);
    else replaceText(text);
  }
  return (
    <div class="strip plain">
      <p>{say(WORDS.plainMaze)}</p>
      <button onClick={redraw}>{say(WORDS.convert)}</button>
      {lacksGuardians.value && <button onClick={() => accept(POPULATE)}>{say(WORDS.addGuardians)}</button>}
      {mayBeClassic.value && (
        <button
          title={say(WORDS.keepAsDrawnHelp)}
          onClick={() => applyChange(keepAsDrawn(doc.value, survey.value.rows))}
        >
          {say(WORDS.keepAsDrawn)}
        </button>
      )}
    </div>
  );
}

export function Glyph({ piece }: { piece: Piece }): JSX.Element {
  const { glyph, colour } = markFor(piece);
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={glyph} fill={colour} fill-rule="evenodd" />
    </svg>
  );
}

/** The brush's name, and a choice of its variants by the phrases that declare them. */
function BrushName(): JSX.Element {
  const family = familyOf(brush.value);
  const variants = variantsOf(family, family === 'fresco' ? survey.value.key.values() : []);
  return (
    <label class="brush">
      {nameOf(brush.value)}
      {variants.length > 1 && (
        <select value={brush.value} onChange={(event) => pick(event.currentTarget.value)}>
          {variants.map((piece) => (
            <option key={piece} value={piece}>
              {piece.replace(`${family} `, '')}
            </option>
          ))}
        </select>
      )}
    </label>
  );
}

export function Palette(): JSX.Element {
  if (dialect.value !== 'classic') return <PlainMaze />;
  return (
    <>
      <div class="strip" role="group" aria-label={say(WORDS.tools)}>
        {TOOLS.map((each) => (
          <IconButton
            key={each}
            icon={each}
            aria-pressed={tool.value === each}
            onClick={() => (tool.value = each)}
          />
        ))}
        <BrushName />
      </div>
      <div class="pieces" role="group" aria-label={say(WORDS.pieces)}>
        {FAMILIES.map((family) => {
          const isChosen = familyOf(brush.value) === family;
          const piece = isChosen ? brush.value : variantsOf(family)[0];
          const name = nameOf(piece);
          return (
            <button
              key={family}
              title={name}
              aria-label={name}
              aria-pressed={isChosen}
              onClick={() => pick(piece)}
            >
              <Glyph piece={piece} />
            </button>
          );
        })}
      </div>
    </>
  );
}

// The cards that float over the plan: the orders of the piece that was pointed at, and what to do with a selection.
import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { indexOf } from '../../../maze-compiler/reach.ts';
import { say } from '../../platform/language.ts';
import { IconButton } from '../icons.tsx';
import type { Area } from '../maze/area.ts';
import { meaningOf, type Piece } from '../maze/pieces.ts';
import { pieceAt, revise } from '../maze/revise.ts';
import { brush, inspected, survey, surveyed } from '../state.ts';
import { WORDS } from '../words.ts';
import { Glyph, nameOf } from './brush.tsx';
import { camera, canvasSize } from './camera.ts';
import { Fields, fieldsOf } from './fields.tsx';
import { applyPainting } from './painting.ts';
import { isDragging } from './pointer.ts';
import { fillSelection, isCopying, selection, transplantSelection } from './selection.ts';

const inspectedPiece = computed(
  () => inspected.value && pieceAt(surveyed.value.doc, surveyed.value.survey, inspected.value),
);

/** A card keeps to the half of the board that its subject is not in. */
function classFor({ y, height }: Pick<Area, 'y' | 'height'>): string {
  const middle = camera.value.top + (y + height / 2) * camera.value.scale;
  return middle > canvasSize.value.height / 2 ? 'card above' : 'card below';
}

/** A press anywhere else, but on Undo and Redo, closes a piece's card, and does its own work too. */
function closeOnPress(): () => void {
  const listening = new AbortController();
  function close({ target }: Event): void {
    if (!(target as Element).closest('.orders, .history')) inspected.value = undefined;
  }
  addEventListener('pointerdown', close, { signal: listening.signal });
  return () => listening.abort();
}

export function PieceCard(): JSX.Element | undefined {
  useEffect(closeOnPress, []);
  const piece = inspectedPiece.value;
  const cell = piece && inspected.value;
  if (!piece || !cell || fieldsOf(meaningOf(piece).type).length === 0) return undefined;
  const change = (next: Piece, isTyped: boolean): void =>
    applyPainting((text, current) => revise(text, current, cell, next), isTyped);
  return (
    <section class={`${classFor({ ...cell, height: 1 })} orders`} aria-label={say(WORDS.chosenPiece)}>
      <header>
        <Glyph piece={piece} />
        <b>{nameOf(piece)}</b>
        <IconButton icon="close" onClick={() => (inspected.value = undefined)} />
      </header>
      <Fields
        piece={piece}
        walksBeat={survey.value.walkers.has(indexOf(survey.value, cell))}
        onChange={change}
      />
    </section>
  );
}

export function SelectionCard(): JSX.Element | undefined {
  if (!selection.value || isDragging.value) return undefined;
  const fillWith = say(WORDS.fillWith, { piece: nameOf(brush.value) });
  return (
    <section class={`${classFor(selection.value)} selected`} aria-label={say(WORDS.selection)}>
      <IconButton
        icon="copy"
        labelled
        aria-pressed={isCopying.value}
        onClick={() => (isCopying.value = !isCopying.value)}
      />
      <IconButton icon="mirrorAcross" onClick={() => transplantSelection({ mirror: 'x' })} />
      <IconButton icon="mirrorDown" onClick={() => transplantSelection({ mirror: 'y' })} />
      <IconButton icon="fill" label={fillWith} onClick={() => fillSelection(brush.value)}>
        <Glyph piece={brush.value} />
      </IconButton>
      <IconButton icon="remove" onClick={() => fillSelection('floor')} />
      <IconButton icon="close" onClick={() => (selection.value = undefined)} />
      <p class="aside">{say(isCopying.value ? WORDS.dragToCopy : WORDS.dragToMove)}</p>
    </section>
  );
}

// The tools and the pieces with which one paints on the plan.
import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { GUARDIAN_KINDS } from '../../../maze-compiler/maze.ts';
import { POPULATE } from '../../../maze-compiler/offers.ts';
import { say } from '../../platform/language.ts';
import { accept } from '../actions.ts';
import { IconButton } from '../icons.tsx';
import { useLauncher } from '../launcher.ts';
import { convert, keepAsDrawn } from '../maze/convert.ts';
import { BRUSHES, familyOf, variantsOf } from '../maze/pieces.ts';
import { brush, doc, notify, survey, tool } from '../state.ts';
import { applyChange, replaceText } from '../text/editor.ts';
import { WORDS } from '../words.ts';
import { Brush, Glyph, nameOf, pick } from './brush.tsx';

const TOOLS = ['point', 'select', 'pencil', 'box', 'fill'] as const;
/** The hunter always has the crossbow. */
const FAMILIES = [...new Set(BRUSHES.map(familyOf))].filter((family) => family !== 'crossbow');
/** Like goes with like: the building, who is in it, what opens it, and then the rest in the table's order. */
const FIRST = `floor wall cracked plainDoor grille crate jar hunter treasure exit ${GUARDIAN_KINDS.join(' ')} beat pause gong door key gate lever plate cabinet teleporter spikes gravel carpet torch`;
/** By family, the piece that its button picks: the last that was chosen of it. */
const chosen = new Map(
  [...new Set([...FIRST.split(' '), ...FAMILIES])].map((family) => [family, variantsOf(family)[0]]),
);

const dialect = computed(() => survey.value.layout.dialect);
/** Only a lattice with `+` for its posts could have been meant a cell to a character. */
const mayBeClassic = computed(
  () =>
    dialect.value === 'lattice' &&
    survey.value.rows.some((row) => row <= doc.value.lines && doc.value.line(row).text.includes('+')),
);
const lacksGuardians = computed(() => survey.value.route.length > 0 && survey.value.guardians === 0);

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
      <PlayHere />
    </div>
  );
}

function PlayHere(): JSX.Element {
  const launcher = useLauncher();
  return (
    <IconButton
      icon="playHere"
      labelled
      class="here"
      aria-keyshortcuts="Shift+F2"
      onClick={() => launcher.playFrom()}
    />
  );
}

export function Palette(): JSX.Element {
  if (dialect.value !== 'classic') return <PlainMaze />;
  // An image belongs to one draft.
  chosen.set('fresco', 'fresco').set(familyOf(brush.value), brush.value);
  return (
    <>
      <div class="strip tools" role="group" aria-label={say(WORDS.tools)}>
        {TOOLS.map((each) => (
          <IconButton
            key={each}
            icon={each}
            aria-pressed={tool.value === each}
            onClick={() => (tool.value = each)}
          />
        ))}
        <Brush />
        <PlayHere />
      </div>
      <div class="pieces" role="group" aria-label={say(WORDS.pieces)}>
        {Array.from(chosen, ([family, piece]) => {
          const isChosen = piece === brush.value && tool.value !== 'point';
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

// Colours the text as the plan is coloured, from what the compiler made of it.
import type { Line, Range } from '@codemirror/state';
import {
  Decoration,
  type DecorationSet,
  type EditorView,
  ViewPlugin,
  type ViewUpdate,
} from '@codemirror/view';
import { columnsOfRow } from '../../../maze-compiler/layout.ts';
import { wordsIn } from '../../../maze-compiler/text/quotes.ts';
import { badgeOf } from '../../../maze-compiler/things.ts';
import { CONTENTS, familyOf, type Key, markFor } from '../maze/pieces.ts';
import type { Survey } from '../maze/survey.ts';
import { surveyed } from '../state.ts';
import { drawnRows, surveyIn } from './marking.ts';

/** The things on longer lines go uncoloured: a screenful would be thousands of elements. */
const LONGEST_COLOURED_LINE = 300;

/** A floor of gravel takes one element to a row, and not one to a cell. */
const SYMBOL_RUN = /([^-+| ])\1*/g;
/** What a line of the header sets. */
const NAME = /(?<=^\s*)[^\s=]+(?=\s*=)|^\S(?=\s)/g;

const ROW = Decoration.line({ class: 'row' });
const COMMENT = Decoration.mark({ class: 'comment' });
const SETTING = Decoration.mark({ class: 'setting' });
const QUOTED = Decoration.mark({ class: 'quoted' });

const marks = new Map<string, Decoration>();

function decorationOf(piece: string): Decoration {
  const { colour } = markFor(piece);
  const mark =
    marks.get(colour) ?? Decoration.mark({ class: 'piece', attributes: { style: `color: ${colour}` } });
  marks.set(colour, mark);
  return mark;
}

/** A plain maze has symbols of its own, so each is coloured by the cell that it became. */
function plainMarks({ layout, width, cells }: Survey, { number, from, text }: Line): Range<Decoration>[] {
  const y = layout.lines.indexOf(number);
  return Array.from(y < 0 ? [] : columnsOfRow(layout, y)).flatMap((column, x) => {
    const piece = CONTENTS[cells[y * width + x]];
    if (piece === 'wall' || !text[column - 1]?.trim()) return [];
    const mark = piece === 'floor' || piece === 'sealed' ? COMMENT : decorationOf(piece);
    return mark.range(from + column - 1, from + column);
  });
}

/** Marks the colours and the texts of a line that declares a piece. Also gives the end of its last word. */
function phraseMarks(key: Key, { from, text }: Line): [Range<Decoration>[], number] {
  const [opening, symbol] = /^\s*([^\s#])\s*=/.exec(text) ?? [];
  if (!opening || familyOf(key.get(symbol) ?? 'fresco') === 'fresco') return [[], 0];
  const words = wordsIn(text.slice(opening.length));
  const at = from + opening.length;
  const marked = words.flatMap(({ text: word, start, end, quotes }) => {
    const mark = quotes ? QUOTED : badgeOf(word) && decorationOf(`key ${word}`);
    return mark ? mark.range(at + start, at + end) : [];
  });
  return [marked, opening.length + (words.at(-1)?.end ?? 0)];
}

function decorate({ state, viewport }: EditorView, survey = surveyed.peek().survey): DecorationSet {
  const { key, layout } = survey;
  const rows = state.field(drawnRows);
  const ranges: Range<Decoration>[] = [];
  const lastShown = state.doc.lineAt(viewport.to).number;
  for (let number = state.doc.lineAt(viewport.from).number; number <= lastShown; number++) {
    const { from, to, text } = state.doc.line(number);
    const isRow = number >= rows[0] && number <= rows[rows.length - 1];
    if (isRow) ranges.push(ROW.range(from));
    if (text.length > LONGEST_COLOURED_LINE) continue;

    if (layout.dialect !== 'classic') {
      if (isRow) ranges.push(...plainMarks(survey, state.doc.line(number)));
      if (isRow || !text.includes('=')) continue;
    }

    const [phrase, end] = isRow ? [[], 0] : phraseMarks(key, state.doc.line(number));
    ranges.push(...phrase);
    const hash = text.slice(end).search(/#(?!\d)/);
    const comment = hash < 0 ? hash : end + hash;
    const meant = comment < 0 ? text : text.slice(0, comment);
    for (const { 0: run, 1: word = run, index } of meant.matchAll(isRow ? SYMBOL_RUN : NAME)) {
      const piece = key.get(word);
      const mark = piece ? decorationOf(piece) : !isRow && word.length > 1 && SETTING;
      if (mark) ranges.push(mark.range(from + index, from + index + run.length));
    }
    if (comment >= 0) ranges.push(COMMENT.range(from + comment, to));
  }
  return Decoration.set(ranges, true);
}

export const colouring = ViewPlugin.define(
  (view) => ({
    decorations: decorate(view),
    update({ changes, viewportMoved, transactions }: ViewUpdate) {
      const survey = surveyIn(transactions.at(-1));
      this.decorations = viewportMoved || survey ? decorate(view, survey) : this.decorations.map(changes);
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);

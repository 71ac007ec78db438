// What the workshop is showing. The text is the one source of truth: all else here follows from it.
import { Text } from '@codemirror/state';
import { computed, signal } from '@preact/signals';
import type { Cell } from '../../maze-compiler/maze.ts';
import type { Phrase } from '../platform/language.ts';
import { nameIn } from './maze/header.ts';
import type { Piece } from './maze/pieces.ts';
import { cellAt, surveyText } from './maze/survey.ts';

/** The editor's text, the offset of its cursor, and the line of its first row. Only the editor writes these. */
export const doc = signal(Text.empty);
export const cursor = signal(0);
export const firstRow = signal<number | undefined>();

/** The maze's name, where the header has a line for it. */
export const nameInHeader = computed(() => nameIn(doc.value, firstRow.value));

/** The cursor's line and column, from 1. */
export const place = computed(() => {
  const line = doc.value.lineAt(cursor.value);
  return { line: line.number, column: cursor.value - line.from + 1 };
});

/** The latest survey, and the text that it is of. On a large maze it lags a moment behind `doc`. */
export const surveyed = signal({ doc: Text.empty, survey: surveyText('') });
export const survey = computed(() => surveyed.value.survey);

/** The cells of the cursor, under an idle mouse, and whose piece has its card open. */
export const cursorCell = computed(() => cellAt(survey.value, place.value.line, place.value.column));
export const hovered = signal<Cell | undefined>();
export const inspected = signal<Cell | undefined>();

/** False while a game or a menu covers the workshop. */
export const isShowing = signal(false);
/** A small screen gives the text's room to the plan, until it is asked for. */
export const unfoldsText = signal(false);

/** Whether typing in the drawing replaces what is under the cursor. */
export const overwrites = signal(true);

export type Tool = 'point' | 'select' | 'pencil' | 'box' | 'fill';
export const tool = signal<Tool>('pencil');
export const brush = signal<Piece>('wall');

export type DialogName = 'drafts' | 'create' | 'share' | 'pack' | 'help';
export const dialog = signal<DialogName | undefined>();

export interface Notice {
  readonly phrase: Phrase;
  readonly values?: Readonly<Record<string, string | number>>;
  /** The notice goes as soon as this turns false. It may read signals. */
  readonly isTrue?: () => boolean;
}

/** A passing message to the author. */
export const notice = signal<Notice | undefined>();

export function notify(phrase: Phrase, values?: Notice['values'], isTrue?: Notice['isTrue']): void {
  notice.value = { phrase, values, isTrue };
}

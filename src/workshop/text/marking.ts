// Brings a survey into the editor: the compiler's diagnostics in place, and the lines of the drawing's rows.
import { linter, lintGutter, setDiagnosticsEffect } from '@codemirror/lint';
import {
  EditorState,
  type Extension,
  StateEffect,
  StateField,
  type Text,
  type Transaction,
} from '@codemirror/state';
import type { Diagnostic, Span } from '../../../maze-compiler/diagnostic.ts';
import { explain } from '../../../maze-compiler/explain.ts';
import { clamp } from '../../core/math.ts';
import { language } from '../../platform/language.ts';
import { mapLines } from '../maze/edit.ts';
import { SMALL_TEXT, type Survey, surveyText } from '../maze/survey.ts';

const resurveyed = StateEffect.define<Survey>();

/** The survey that a transaction brings, which is of the text that it leaves. */
export const surveyIn = (transaction?: Transaction): Survey | undefined =>
  transaction?.effects.find((effect) => effect.is(resurveyed))?.value;

/** The lines that hold the rows. They follow each edit at once, while the survey of a large maze is on its way. */
export const drawnRows = StateField.define<readonly number[]>({
  create: () => [],
  update(rows, transaction) {
    const { changes, startState, newDoc } = transaction;
    const moved = (): readonly number[] =>
      newDoc.lines === startState.doc.lines ? rows : mapLines(rows, startState.doc, changes, newDoc);
    return surveyIn(transaction)?.rows.filter((line) => line <= newDoc.lines) ?? moved();
  },
});

export function offsetOf(text: Text, { line, column }: Span): number {
  const { from, to } = text.line(clamp(line, 1, text.lines));
  return Math.min(from + column - 1, to);
}

function tooltipOf(diagnostic: Diagnostic): Node {
  const { message, help } = explain(diagnostic, { language: language.value, reader: 'page' });
  return document.createTextNode(`${message}\n${help}`);
}

export function marksOf(text: Text, survey: Survey): StateEffect<unknown>[] {
  const marks = survey.diagnostics.map((diagnostic) => ({
    from: offsetOf(text, diagnostic),
    to: offsetOf(text, { line: diagnostic.line, column: diagnostic.column + diagnostic.length }),
    severity: diagnostic.severity,
    message: diagnostic.code,
    renderMessage: () => tooltipOf(diagnostic),
  }));
  return [resurveyed.of(survey), setDiagnosticsEffect.of(marks)];
}

/** A large text gets its marks later, from surveying.ts. */
export const marksAtOnce = (text: Text): StateEffect<unknown>[] =>
  text.length <= SMALL_TEXT ? marksOf(text, surveyText(text.toString())) : [];

export const marking: Extension = [
  drawnRows,
  linter(null),
  lintGutter(),
  // With the edit itself, so that the page is laid out once for a key.
  EditorState.transactionExtender.of(({ docChanged, newDoc }) =>
    docChanged ? { effects: marksAtOnce(newDoc) } : null,
  ),
];

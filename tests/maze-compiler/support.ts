// Short ways for the compiler's tests to compile a drawing and look at the result.
import { expect } from 'vitest';
import { type CompileOptions, compileMaze } from '../../maze-compiler/compile.ts';
import type { Diagnostic } from '../../maze-compiler/diagnostic.ts';
import { explain } from '../../maze-compiler/explain.ts';
import type { Fault } from '../../maze-compiler/faults.ts';

export const ROOM = '+-----+\n|C   T|\n+-----+\n';

/** Rows of one length, with a wall around them. */
export function boxed(...rows: string[]) {
  const edge = `+${'-'.repeat(rows[0].length)}+`;
  return [edge, ...rows.map((row) => `|${row}|`), edge].join('\n');
}

/** A maze with one of everything. */
export const FURNISHED = `name = The Antechamber
theme = forge
goal = carry
par = 1:30
guardian.health = 75
a art/bull.jpg
M spiral.png
K = key red
D = door red
A = cabinet invaders gives lance
W = warden
S = scattergun
! = torch
$ = secret
? = hint sneak

+--a--+-----+---+
|C K ?D G !1| T |
|  X  +--A--+ W |
|M H S* $   |1  |
+-----+-----+---+
`;

/** The least that JSON must hold. */
export const SHORT_JSON = {
  format: 1,
  width: 7,
  height: 3,
  rows: ['#######', '#.....#', '#######'],
  hunter: { x: 1, y: 1 },
  treasure: { x: 5, y: 1 },
};

/** A fault, with the words that the commands give it. */
export function worded<Found extends Fault>(fault: Found) {
  const { message, help } = explain(fault, { language: 'en', reader: 'command' });
  return { ...fault, message, help };
}

/** Takes off the newline that starts a template, so that the drawing's first row is line 1. */
function source(text: string) {
  return text.replace(/^\n/, '');
}

export function compile(text: string, options?: CompileOptions) {
  const compilation = compileMaze(source(text), options);
  return { ...compilation, diagnostics: compilation.diagnostics.map(worded) };
}

export function mazeOf(text: string, options?: CompileOptions) {
  const { maze, diagnostics } = compile(text, options);
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  return maze!;
}

export function summarise(diagnostic: Diagnostic) {
  const { line, column, severity, code, message } = worded(diagnostic);
  return `${line}:${column} ${severity}[${code}]: ${message}`;
}

export function messagesOf(text: string) {
  return compile(text).diagnostics.map(summarise);
}

/** Each diagnostic as `code line:column`. */
export function placesOf(text: string) {
  return compile(text).diagnostics.map(({ code, line, column }) => `${code} ${line}:${column}`);
}

/** The compiled rows, with the hunter and the treasure drawn in, and posts as plain wall. */
export function pictureOf(text: string) {
  const { rows, hunter, treasure } = mazeOf(text);
  const cells = rows.map((row) => row.replaceAll('+', '#').split(''));
  cells[hunter.y][hunter.x] = 'C';
  cells[treasure.y][treasure.x] = 'T';
  return cells.map((row) => row.join(''));
}

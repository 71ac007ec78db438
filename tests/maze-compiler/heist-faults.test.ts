// What is said of each fault in a heist: one message, at its place, word for word.
import { expect, it } from 'vitest';
import { compileMaze } from '../../maze-compiler/compile.ts';
import type { Diagnostic } from '../../maze-compiler/diagnostic.ts';
import { explain } from '../../maze-compiler/explain.ts';
import { readJson } from '../../maze-compiler/json/read.ts';
import { writeJson } from '../../maze-compiler/json/write.ts';
import type { Maze } from '../../maze-compiler/maze.ts';
import { takeOffer } from '../../maze-compiler/offers.ts';
import { FAULTY_HEISTS, FAULTY_PHRASES, heist } from './heists.ts';
import { boxed, SHORT_JSON } from './support.ts';

/** What it underlines or, in JSON, the line that it is on; then its words. */
function told(text: string, diagnostic: Diagnostic) {
  const { line, column, length, severity, code } = diagnostic;
  const typed = text.split('\n')[line - 1];
  const at = text.startsWith('{')
    ? typed.trim()
    : `${line}:${column} ${typed.substring(column - 1, column - 1 + length)}`;
  const words = (['en', 'fr'] as const).flatMap((language) => {
    const { message, help } = explain(diagnostic, { language, reader: 'page' });
    return [`  ${message}`, `    ${help}`];
  });
  return [`${severity}[${code}] ${at.slice(0, 70)}`, ...words].join('\n');
}

function only(diagnostics: readonly Diagnostic[]) {
  expect(diagnostics).toHaveLength(1);
  return diagnostics[0];
}

it('says one thing of each faulty heist, from text and from JSON', async () => {
  const entries = Object.entries(FAULTY_HEISTS).map(([name, text]) => {
    const { plan, diagnostics } = compileMaze(text);
    const json = writeJson(plan as Maze);
    const fromJson = only(readJson(json).diagnostics);
    expect(fromJson.cause, name).toBe(only(diagnostics).cause);
    const drawing = text.slice(text.indexOf('+-'));
    return `${drawing}\n${told(text, diagnostics[0])}\nin JSON: ${told(json, fromJson).split('\n')[0]}\n`;
  });
  await expect(entries.join('\n')).toMatchFileSnapshot('messages/heists.txt');
});

it('says one thing of each faulty phrase, however often it is drawn', async () => {
  const entries = FAULTY_PHRASES.map((phrase) => {
    const text = `Z = ${phrase}\nD = door red\n${boxed('C Z Z D T')}`;
    return `${phrase.slice(0, 40)}\n${told(text, only(compileMaze(text).diagnostics))}\n`;
  });
  const fields = [
    { guardians: [{ x: 2, y: 1, asleep: true, dormant: 'treasure' }] },
    { guardians: [{ x: 2, y: 1, asleep: 'yes' }] },
    { guardians: [{ x: 2, y: 1, facing: 'up' }] },
    { loot: [{ x: 2, y: 1 }] },
    { loot: [{ x: 2, y: 1, value: 0 }] },
    { notes: [{ x: 2, y: 1, text: '' }] },
    { notes: [{ x: 2, y: 1, text: 'a', french: 'é'.repeat(281) }] },
  ].map((changes) => {
    const json = JSON.stringify({ ...SHORT_JSON, ...changes }, undefined, 1);
    return `${told(json, only(readJson(json).diagnostics))}\n`;
  });
  await expect([...entries, ...fields].join('\n')).toMatchFileSnapshot('messages/phrases.txt');
});

it.each([
  ['a plate that wakes a statue', heist('C l R T')],
  ['a guardian who watches from behind bars', heist('C T : G')],
  ['an exit out of reach, beside one that is not', heist('E C T X E')],
  [
    'a goal that was offered',
    takeOffer(FAULTY_HEISTS.exit, compileMaze(FAULTY_HEISTS.exit).diagnostics[0].offers![0]),
  ],
])('says nothing of %s', (_, text) => {
  expect(compileMaze(text).diagnostics).toEqual([]);
});

it.each([
  ['+--+---+\n|C V   |\n|  |  T|\n+--+---+', ['hole-in-wall']],
  ['+-----+\n|C    |\n+--V--+\n|    T|\n+-----+', ['hole-in-wall']],
  ['+-----+\n|C    |\n+-+V+-+\n|    T|\n+-----+', []],
  ['+-----+\n|C V T|\n+-----+', []],
])('warns of a shrine that makes a way through a wall, and of no other: %j', (drawing, causes) => {
  expect(compileMaze(`V = shrine\n${drawing}`).diagnostics.map(({ cause }) => cause)).toEqual(causes);
});

// Diagnostics as text, and the plan as SVG. An author's words stay words in both.
import { expect, it } from 'vitest';
import { formatDiagnostics } from '../../maze-compiler/format-diagnostics.ts';
import { writeSvg } from '../../maze-compiler/svg.ts';
import { compile, mazeOf, ROOM } from './support.ts';

const format = (text: string, language: 'en' | 'fr' = 'en') =>
  formatDiagnostics(compile(text).diagnostics, { name: 'maze.txt', text }, { language, reader: 'command' });

it('shows the place, the line, a caret and the help', () => {
  expect(format('+-----+\n|C   T\n+-  --+'))
    .toBe(`maze.txt:2:7: warning[open-wall]: the outer wall has a gap here
   |C   T
         ^
help: it has been closed; draw \`|\` here to say so yourself

maze.txt:3:3: warning[open-wall]: the outer wall has a gap here
   +-  --+
     ^^
help: it has been closed; draw \`-\` here to say so yourself
`);
});

it('translates its labels too', () => {
  expect(format('+-----+\n|C   T\n+-----+', 'fr').replaceAll('\u00A0', '~'))
    .toBe(`maze.txt:2:7: avertissement[open-wall]~: le mur d’enceinte a une brèche ici
   |C   T
         ^
aide~: elle a été refermée~; dessinez \`|\` ici pour le confirmer
`);
});

it('shows only the part of a long line that is around the caret', () => {
  const wall = `+${'-'.repeat(603)}+`;
  const [, line, caret] = format(`${wall}\n|C${' '.repeat(300)}?${' '.repeat(300)}T|\n${wall}`).split('\n');
  expect(line.length).toBeLessThan(130);
  expect(line.indexOf('?')).toBe(caret.indexOf('^'));
});

it('lets no escape sequence or direction override reach the terminal', () => {
  const output = format(`theme = \u001B]0;x\u0007\u202Eabc\u009B\n${ROOM}`);
  expect(output).toContain('is not a theme');
  expect(output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202E]/u);
});

it('draws the shortest route, and lifts the pen at a teleporter', () => {
  expect(writeSvg(mazeOf('+-----+\n|C1|1T|\n+-----+'))).toMatch(/id="route".* d="M1 1L2 1M4 1L5 1"/);
});

it('shades sealed floor, but not what a crack, a key or a teleporter opens', () => {
  const maze = mazeOf(`K = key red
D = door red
+-----------+-+-+-+
|C K +--+ T * D |1|
|1   |  |   +-+-+-+
|    +--+   |G|
|           +-+
+-----------+`);
  expect(writeSvg(maze)).toMatch(/id="sealed".* d="M6 2h2M13 3h1"/);
  expect(maze.rows[2].slice(5, 9)).toBe('#..#');
});

it('keeps markup in a name as text', () => {
  expect(writeSvg(mazeOf(`name = </title><script>&\n${ROOM}`))).toContain(
    '<title>&#60;/title&#62;&#60;script&#62;&#38;</title>',
  );
});

it('writes the plan in ASCII', () => {
  const svg = writeSvg(mazeOf(`name = Dédale 🐂\n${ROOM}`));
  expect(svg).toContain('<title>D&#233;dale &#128002;</title>');
  expect(svg).toMatch(/^[ -~\n]+$/);
});

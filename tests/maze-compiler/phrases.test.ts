// Legend phrases with clauses: orders, loot and notes.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readJson } from '../../maze-compiler/json/read.ts';
import { writeJson } from '../../maze-compiler/json/write.ts';
import { DIRECTIONS, GUARDIAN_KINDS, LIMITS, LOCKS } from '../../maze-compiler/maze.ts';
import { writeSvg } from '../../maze-compiler/svg.ts';
import { readPhrase } from '../../maze-compiler/text/phrase.ts';
import { phraseOf } from '../../maze-compiler/things.ts';
import { boxed, compile, mazeOf, placesOf, ROOM } from './support.ts';

const notesOf = (line: string, drawing = boxed('C N T')) => mazeOf(`${line}\n${drawing}`).notes;

it("reads a guardian's words in any order, and writes them back", () => {
  const order = <Value>(values: readonly Value[]) =>
    fc.option(fc.constantFrom(...values), { nil: undefined });
  const guardian = fc.record({
    kind: fc.constantFrom(...GUARDIAN_KINDS),
    facing: order(DIRECTIONS),
    state: order([{ asleep: true }, ...['treasure', ...LOCKS].map((dormant) => ({ dormant }))]),
    key: order(LOCKS),
    loot: order([1, 20, LIMITS.loot]),
  });
  fc.assert(
    fc.property(
      guardian,
      fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 }),
      ({ state, ...rest }, ranks) => {
        const phrase = phraseOf('guardian', { ...rest, ...state });
        const clauses = phrase.split(/ (?=facing|asleep|dormant|carries)/);
        const shuffled = ranks.flatMap((rank) => clauses[rank] ?? []).join(' ');
        expect(readPhrase(shuffled)).toEqual({ type: 'guardian', ...rest, ...state });
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});

it('forgives case, commas and a comment, and lets `G` take orders', () => {
  const { guardians } = mazeOf(`G = Guardian,  ASLEEP, facing North # like guard.png\n${boxed('C G T')}`);
  expect(guardians).toEqual([{ x: 3, y: 1, kind: 'sentinel', facing: 'north', asleep: true }]);
});

describe('a note', () => {
  it.each([
    ['"Room #3 = Éé 🐂‍🔥"  # a "comment"', 'Room #3 = Éé 🐂‍🔥'],
    ['"Yes" "Oui"', 'Yes', 'Oui'],
    ['"Yes", "Oui"', 'Yes', 'Oui'],
    ['“Don’t run” «\u00A0Ne cours pas\u00A0!\u00A0»', 'Don’t run', 'Ne cours pas\u00A0!'],
    ['"Mixed up”', 'Mixed up'],
    ["'It's here'", "It's here"],
    ['"He said "run" and “hide”"', 'He said "run" and “hide”'],
    ['"Say \\"a\\" \\"b\\""', 'Say "a" "b"'],
    ['"warden"', 'warden'],
    ['"La\u00A0cle\u0301"', 'La clé'],
    ['"See map.png"', 'See map.png'],
    [
      `"${'🐂'.repeat(LIMITS.note)}" "${'🔥'.repeat(LIMITS.note)}"`,
      '🐂'.repeat(LIMITS.note),
      '🔥'.repeat(LIMITS.note),
    ],
  ])('reads %s', (typed, text, french?: string) => {
    expect(notesOf(`N = note ${typed}`)).toEqual([{ x: 3, y: 1, text, french }]);
    expect(notesOf(`n = Note ${typed}`, boxed('C n T'))).toEqual([{ x: 3, y: 1, text, french }]);
  });

  it('keeps any text, above any kind of drawing, and through JSON', () => {
    const scraps = [
      '"',
      '\\',
      '#',
      ' ',
      '“',
      '»',
      "'",
      '|',
      '+--+',
      '####',
      'C',
      '=',
      'a.png',
      'é',
      '1, 0',
      '[',
      '```',
    ];
    const text = fc
      .array(fc.constantFrom(...scraps), { minLength: 1, maxLength: 8 })
      .map((parts) => parts.join('').trim() || '?');
    const drawings = [
      boxed('C N T'),
      '#######\n#S N E#\n#######',
      '+--+--+\n|S  N |\n+--+  +\n|E    |\n+--+--+',
    ];
    fc.assert(
      fc.property(text, text, fc.constantFrom(...drawings), (english, french, drawing) => {
        const { maze, diagnostics } = compile(
          `N = ${phraseOf('note', { text: english, french })}\n${drawing}`,
        );
        expect(diagnostics).toEqual([]);
        expect(maze!.notes).toMatchObject([{ text: english, french }]);
        expect(readJson(writeJson(maze!)).maze).toEqual(maze);
      }),
      { seed: 1, numRuns: 120 },
    );
  });

  it('is text, and ASCII, in JSON and in SVG', () => {
    const maze = mazeOf(`N = note "</title><script>é & 🐂"\n${boxed('C N T')}`);
    expect(writeSvg(maze)).toContain(
      '<title>note "&#60;/title&#62;&#60;script&#62;&#233; &#38; &#128002;"</title>',
    );
    expect(writeJson(maze) + writeSvg(maze)).toMatch(/^[ -~\n]*$/);
  });
});

describe('a line that only explains a drawing', () => {
  const PLAIN = [
    '#######\n#S   E#\n#######',
    '+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+',
    '11111\n1P0E1\n11111',
  ];
  const REMARKS = [
    'E = exit',
    'E: exit',
    'E exit',
    '# exit',
    '# = grille',
    'E = exit door',
    'S = shrine',
    'P: pause',
    'L = lever',
  ];

  it.each([
    ...PLAIN.flatMap((drawing) => REMARKS.map((remark) => [remark, drawing])),
    ['B = exit', '#####\n#A B#\n#####'],
    ['G = exit', '+--+--+\n|S    |\n+--+  +\n|G    |\n+--+--+'],
    ['x = exit', '#####\n#e x#\n#####'],
    ['0 = gravel', PLAIN[2]],
    ['. = gravel', '#####\n#S.E#\n#####'],
    ['@ = grille', '@@@@@\n@S E@\n@@@@@'],
    ...[
      'T = exit',
      'T = loot',
      'A door',
      'Q: exit',
      '# = gravel',
      'G = guardian of the gate',
      'G = guardian facing the door',
    ].map((remark) => [remark, boxed('C G T')]),
  ])('changes nothing: %j above %j', (remark, drawing) => {
    const { maze, diagnostics } = compile(`${remark}\n\n${drawing}`);
    expect({ maze, diagnostics }).toEqual({ maze: mazeOf(drawing), diagnostics: [] });
  });

  it('still declares an exit where the maze has a treasure besides', () => {
    for (const row of ['#C T E#', '#S T E#'])
      expect(mazeOf(`goal = carry\nE = exit\n#######\n${row}\n#######`).exits).toEqual([{ x: 5, y: 1 }]);
  });

  it('still names an image', () => {
    expect(mazeOf('a = door #1.png\n+-a-+\n|C T|\n+---+').posters[0].image).toBe('door #1.png');
  });

  it('is told from a slip', () => {
    expect(placesOf(`G = sentinel facing nort\nL: lever blue\nS = warden aslep\n${ROOM}`)).toEqual([
      'bad-value 1:21',
      'near-miss 2:1',
      'bad-value 3:12',
    ]);
  });
});

// Settings, posters and symbols above the drawing, and the lines there that are none of these.
import { expect, it } from 'vitest';
import { compile, mazeOf, messagesOf, placesOf, ROOM } from './support.ts';

const POSTER_ROOM = ROOM.replace('---', '-a-');

it.each([
  ['title = Room #3  # the third', { name: 'Room #3' }],
  ['name = "A & <b>"', { name: 'A & <b>' }],
  ['Theme=Cistern', { theme: 'cistern' }],
  ['lighting\t=\tdim', { lighting: 'dim' }],
  ['par = 75.5 s', { par: 75.5 }],
  ['hunter.woundedaim = .25 #1 choice', { parameters: { 'hunter.woundedAim': 0.25 } }],
])('reads the setting %j', (line, settings) => {
  expect(messagesOf(`${line}\n${ROOM}`)).toEqual([]);
  expect(mazeOf(`${line}\n${ROOM}`)).toMatchObject(settings);
});

it.each([
  ['a\tbull.jpg\t# a poster', 'bull.jpg'],
  ['a bull.JPG the big one', 'bull.JPG'],
  ['a one.gif #two.jpg', 'one.gif'],
  ['a one.gif#2', 'one.gif'],
  ['a = my bull.png', 'my bull.png'],
  ['a .\\art\\bull.webp', 'art/bull.webp'],
  ['a = fresco', undefined],
])('reads the poster %j', (line, image) => {
  expect(messagesOf(`${line}\n${POSTER_ROOM}`)).toEqual([]);
  expect(mazeOf(`${line}\n${POSTER_ROOM}`).posters).toEqual([{ x: 2, y: 0, image }]);
});

it.each(['../secret.png', '/etc/a.png', 'C:\\a.png', 'https://example.com/a.png', 'art/../../a.png'])(
  'keeps %s out of the maze',
  (path) => {
    expect(placesOf(`a ${path}\n${POSTER_ROOM}`)).toEqual(['image-path 1:1']);
    expect(mazeOf(`a ${path}\n${POSTER_ROOM}`).posters).toEqual([{ x: 2, y: 0 }]);
  },
);

it.each([
  'My first maze',
  'A secret',
  'Theme park',
  'Author: Ariadne',
  '--- Level 1 ---',
  '+--- Level 1 ---+',
  '=== Knossos ===',
  'Knossos\n-------',
  'C = the hunter',
  'S = start',
  '- a list',
  '7 3',
])('passes over the title %j', (title) => {
  expect(compile(`${title}\n${ROOM}`)).toMatchObject({ diagnostics: [], maze: mazeOf(ROOM) });
});

it.each([
  ['guardian.health: 60', 'guardian.health = 60'],
  ['guardian.health 60', 'guardian.health = 60'],
  ['guardian.helth: 60', 'guardian.health = 60'],
  ['Guardian Health = 60', 'guardian.health = 60'],
  ['theme forge', 'theme = forge'],
  ['K key red', 'K = key red'],
])('refuses the near miss %j', (line, meant) => {
  expect(compile(`${line}\n${ROOM}`).diagnostics).toMatchObject([
    {
      severity: 'error',
      message: 'this looks like a setting, but is not written as one',
      help: `write \`${meant}\`, or start the line with \`#\` to make it a comment`,
    },
  ]);
});

it.each([
  ['theme = moon', '`moon` is not a theme', 'write `palace`, `cistern` or `forge`'],
  ['par = soon', '`soon` is not a par time', 'write seconds, such as `90` or `1:30`, up to a day'],
  [
    'K = key brown',
    'a symbol cannot stand for `key brown`',
    'after `key`, write `red`, `blue`, `green`, `gold`, `violet`, `orange`, `pink` or `white`',
  ],
  [
    'A = cabinet boss',
    'a symbol cannot stand for `cabinet boss`',
    'after `cabinet boss`, write `opens` or `gives`',
  ],
  ['S = scatergun', 'a symbol cannot stand for `scatergun`', expect.stringContaining('`scattergun`')],
  ['🔑 = key red', '`🔑` cannot be given a meaning', 'choose a letter or a punctuation mark'],
  [
    'colour = red',
    'there is no setting `colour`',
    'write `name`, `title`, `par`, `theme`, `goal`, `lighting`, `dialect` or `populate`, or a parameter from docs/parameters.md, such as `guardian.health`',
  ],
  ['guardian.helth = 6', 'there is no parameter `guardian.helth`', 'did you mean `guardian.health`?'],
  ['hunter.woundedAim = 2', '`hunter.woundedAim` must be a number from 0 to 1, not `2`', expect.any(String)],
  [
    'protection.low = 5',
    expect.stringContaining('must not be above `protection.high`'),
    'change one of the two',
  ],
])('refuses %j, and says what is valid', (line, message, help) => {
  const { maze, diagnostics } = compile(`${line}\n${ROOM}`);
  expect(maze).toBeUndefined();
  expect(diagnostics).toMatchObject([{ severity: 'error', line: 1, column: 1, message, help }]);
});

it.each([
  ['K = key brown', 'K', 'bad-value'],
  ['K key red', 'K', 'near-miss'],
  ['a = frsco', 'a', 'bad-value'],
  ['t = torche', 't', 'bad-value'],
  ['🔑 = key red', '🔑', 'symbol-taken'],
  ['B bull.png', 'B', 'not-a-poster'],
])('says once that %j is wrong, however often its symbol is drawn', (line, symbol, code) => {
  const drawing = '+-------+\n|C @ @ T|\n|   @   |\n+-------+'.replaceAll('@', symbol);
  expect(placesOf(`${line}\n${drawing}`)).toEqual([`${code} 1:1`]);
});

it('concludes nothing from a symbol whose line is wrong, yet reports all else', () => {
  expect(placesOf('K = key rde\nD = door red\n+------+\n|CK?D T|\n+------+')).toEqual([
    'bad-value 1:1',
    'unknown-symbol 4:4',
  ]);
  expect(placesOf('a = frsco\n+--+--+\naS    |\n+  +  +\na    E|\n+--+--+')).toEqual(['bad-value 1:1']);
  expect(placesOf('K = key rde\n+---+\n|CXT|\n+---+')).toEqual(['bad-value 1:1', 'unreachable 3:4']);
  expect(placesOf('T gold.png\n+---+\n|CTT|\n+---+')).toEqual(['not-a-poster 1:1', 'extra-treasure 3:4']);
});

it('warns of a repeated setting, and of one below the drawing', () => {
  const text = `par = 10\npar = 20\n${ROOM}The End\npar = 30`;
  expect(mazeOf(text)).toEqual({ ...mazeOf(ROOM), par: 20 });
  expect(messagesOf(text)).toEqual([
    '2:1 warning[repeated]: `par` was already set on line 1',
    '6:1 warning[stray-text]: this text is below the drawing, so it is ignored',
    '7:1 warning[stray-text]: this text is below the drawing, so it is ignored',
  ]);
});

it('does not take a note beside the drawing for a treasure and a guardian', () => {
  const text = ROOM.replace('T|', 'T|  <- The Goal');
  expect(mazeOf(text)).toEqual(mazeOf(ROOM));
  expect(placesOf(text)).toEqual(['stray-text 2:10']);
});

it('starts the drawing at a wall full of posters, and reads no declaration after that', () => {
  const text = 'a a.png\nb b.png\n+abba-+\na  C T|\n+-----+';
  expect(messagesOf(text)).toEqual([]);
  expect(mazeOf(text).posters).toHaveLength(5);
});

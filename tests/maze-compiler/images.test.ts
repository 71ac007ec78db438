// Images as people name them can be declared, and matched to their files.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { imageNameOf, isSameImageName } from '../../maze-compiler/image-path.ts';
import { readJson } from '../../maze-compiler/json/read.ts';
import { writeImageLine } from '../../maze-compiler/text/image-line.ts';
import { writeText } from '../../src/workshop/maze/write-text.ts';
import { compile, mazeOf, messagesOf, ROOM, SHORT_JSON } from './support.ts';

const POSTER_ROOM = ROOM.replace('---', '-a-');

function imageOf(line: string) {
  expect(messagesOf(`${line}\n${POSTER_ROOM}`)).toEqual([]);
  return mazeOf(`${line}\n${POSTER_ROOM}`).posters[0].image!;
}

it.each([
  'Screenshot at 9.15\u202FAM.png',
  'a#1.png',
  'photo #1.png',
  'photo #sunset.png',
  '#1.png',
  'two  spaces.png',
  'cafe\u0301.png',
  'PIC.JFIF',
  ...['jfif', 'pjpeg', 'pjp', 'apng', 'ico', 'heic', 'jxl'].map((extension) => `pic.${extension}`),
])('takes %j in a header line and in JSON', (name) => {
  for (const line of [`a ${name}`, `a = ${name} # was old.png`, `a: "${name}"`])
    expect(isSameImageName(imageOf(line), name)).toBe(true);
  const { maze } = readJson(JSON.stringify({ ...SHORT_JSON, posters: [{ x: 1, y: 0, image: name }] }));
  expect(maze!.posters[0].image).toBe(name);
  expect(isSameImageName(mazeOf(writeText(maze!)!).posters[0].image!, name)).toBe(true);
});

it.each([
  ['a bull.png#2.png', 'bull.png'],
  ['a "bull.png" # or "ox.png"', 'bull.png'],
  ['a = fresco #bull.png', undefined],
  ['a = fresco #1 was bull.png', undefined],
  ['a photo #1.png #2.png', 'photo #1.png'],
  ['a "C# notes.png" # mine', 'C# notes.png'],
])('tells the name from the comment in %j', (line, image) => {
  expect(imageOf(line)).toBe(image);
});

it.each(['x marks the spot # see map.png', 'x marks the spot #see map.png', 'x #map.png', 'A maze #1.png'])(
  'still passes over %j',
  (line) => {
    const room = ROOM.replace('C ', 'Cx').replace('T|', 'T|\n|     |');
    expect(compile(`${line}\n${room}`)).toMatchObject({ diagnostics: [], maze: mazeOf(room) });
  },
);

it('compares names whatever their case, spaces and accents, and no more loosely', () => {
  expect(isSameImageName('Café 1.PNG', 'cafe\u0301\u202F1.png')).toBe(true);
  expect(isSameImageName('café.png', 'cafe.png')).toBe(false);
  expect(isSameImageName('a.png', 'mona.png')).toBe(false);
});

it('writes a line for any file, which gives its name back', () => {
  const unit = fc.constantFrom(...' \t\n\u202F\u200B#=:"\\.1aé-+|'.split(''), '🐂', '.png', 'fresco');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 8 }), fc.string({ unit, maxLength: 3 }), (start, end) => {
      const name = imageNameOf(`${start}1${end}.png`);
      expect(imageOf(writeImageLine('a', name))).toBe(name);
    }),
    { seed: 1, numRuns: 500 },
  );
});

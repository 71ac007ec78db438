// Every fault has words in both languages, for the command and for the page.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { type Audience, explain } from '../../maze-compiler/explain.ts';
import { CAUSES, type Fault } from '../../maze-compiler/faults.ts';
import { faultOfLegendLine } from '../../maze-compiler/offers.ts';
import { readMaze } from '../../maze-compiler/read.ts';
import { FAULTY_HEISTS, FAULTY_PHRASES } from './heists.ts';
import { boxed as corridor, ROOM, SHORT_JSON } from './support.ts';

const json = (changes: object) => JSON.stringify({ ...SHORT_JSON, ...changes });
const faultsOf = (text: string, populate = false) => readMaze(Buffer.from(text), { populate }).diagnostics;

const FAULTY = [
  ...Object.values(FAULTY_HEISTS),
  ...FAULTY_PHRASES.map((phrase) => `Z = ${phrase}\n${ROOM}`),
  '\0',
  'hello',
  'V = shrine\n+-----+\n|C    |\n+--V--+\n|    T|\n+-----+',
  '+---+\n|C\tT|\n+—--+\n<<<<<<< mine',
  'GIF89a\0',
  'type octile',
  '\uFFFD\uFFFD\uFFFD\uFFFD\n\uFFFDSE\uFFFD\n\uFFFD\uFFFD\uFFFD\uFFFD',
  `${ROOM}\n${ROOM}`,
  'S&&~\n~&~~\n~&&E',
  'XXXXXX\nXS~ EX\nX ~  X\nXXXXXX',
  '########\n#S1 12E#\n########',
  '#####\n#S   \n#####',
  '+---+\n|C| |\n| --+\n\n+-- |\n|T  |\n+---+',
  `colour = red\nhunter.luck = 1\nhunter.health = 0,5\nprotection.low = 5\npar = soon\n${ROOM}The End`,
  `name = ${'n'.repeat(201)}\ntheme = moon\nK = key brown\ntheme: forge\nG = warden\n🔑 = torch\n${ROOM}`,
  `par = 1\npar = 2\nB b.png\na ../a.png\n${ROOM}`,
  '+-+\n| |\n+-+',
  '+---+\n|   |  C\n|   |  T\n|   |  G\n+---+',
  'dialect = lattice\n+-+--+\n|S  |\n+-- +',
  '+---+---+\n|S |    |\n+   +   +\n|      E|\n+---+---+',
  '+-a-*---+\n|CCTT?1 |\n+-   ---+',
  '+--C--+\n|    T|\n+-----+',
  'S..#...\n.#.#.#.\n.#...#E',
  corridor('C X T'),
  corridor('G|TC1|1'),
  corridor('CT'.padEnd(2001)),
  '{"a":'.padEnd(200, '['),
  '{"format": 1,',
  '{"format": 1 "width": 7}',
  json({ format: 2 }),
  json({ hunter: undefined, crates: 3, goal: 'win', par: 0, teleporters: [3] }),
  json({ height: 4 }),
  json({ width: 8 }),
  json({ crates: [9, 0, 1].map((x) => ({ x, y: 1 })), posters: [{ x: 0, y: 0, image: '../a.png' }] }),
];

/** These take megabytes to bring about, which the tests of the limits do. */
const COSTLY: Fault[] = [
  { cause: 'large-file', limit: 16 << 20 },
  { cause: 'large-without-lists' },
  { cause: 'more-things-than-cells' },
  { cause: 'too-many-guardians' },
  { cause: 'too-many-things' },
];

const FAULTS = [
  ...FAULTY.flatMap((text) => faultsOf(text)),
  ...faultsOf('+-+\n|X|\n+-+', true),
  faultOfLegendLine('wall')!,
  ...COSTLY,
];

const sentencesOf = (fault: Fault, audience: Audience) => {
  const { message, help } = explain(fault, audience);
  return [message, help];
};
const labelsOf = (fault: Fault, audience: Audience) =>
  explain(fault, audience).offers.map(({ label }) => label);

it.each(Object.keys(CAUSES))('words %s in both languages, for both readers', (cause) => {
  const faults = FAULTS.filter((fault) => fault.cause === cause);
  expect(faults).not.toEqual([]);
  for (const fault of faults) {
    expect(structuredClone(fault)).toStrictEqual(fault);
    for (const reader of ['command', 'page'] as const) {
      const [english, french] = (['en', 'fr'] as const).map((language) => [
        ...sentencesOf(fault, { language, reader }),
        ...labelsOf(fault, { language, reader }),
      ]);
      for (const sentence of [...english, ...french]) {
        expect(sentence).toMatch(/^\S.{5,200}\S$/);
        expect(sentence).not.toMatch(/undefined|NaN|\[object/);
        if (reader === 'page') expect(sentence).not.toMatch(/--\w|docs\//);
      }
      // Outside what is to be typed: no English, no straight apostrophe, no breaking space before a sign.
      for (const sentence of french)
        expect(sentence.replace(/`.*?`/g, '_')).not.toMatch(
          /\b(the|is|it|not|and|or|of|to)\b|'|[^\u00A0][:;?]/,
        );
    }
  }
});

it('gives the codes that the manual lists, with their severities', () => {
  const [, section] = readFileSync('docs/compiler.md', 'utf8').split(/## Diagnostics|## What the compiler/);
  const listed = [...section.matchAll(/^\| \w.* \|(.*)\|(.*)\|$/gm)].flatMap(([, ...columns]) =>
    columns.flatMap((codes, rank) =>
      (codes.match(/`.*?`/g) ?? []).map((code) => `${rank ? 'warning' : 'error'} ${code}`),
    ),
  );
  const given = Object.values(CAUSES).map(({ severity, code }) => `${severity} \`${code}\``);
  expect(new Set(given)).toEqual(new Set(listed));
});

it.each([
  [
    corridor('C'),
    'the maze has no treasure / draw `T` on a free cell of floor',
    'le labyrinthe n’a pas de trésor / dessinez `T` sur une case libre',
  ],
  [
    corridor('C T C'),
    'this is a second hunter / a maze has exactly one; the first is at line 2, column 2',
    'ceci est un deuxième chasseur / un labyrinthe n’en a qu’un~; le premier est à la ligne 2, colonne 2',
  ],
  [
    `D = door blue\n${corridor('C D T')}`,
    "the hunter cannot reach the treasure: a blue door is in the way at line 3, column 4 / put a blue key, or a cabinet that opens blue, within the hunter's reach",
    'le chasseur ne peut pas atteindre le trésor~: une porte bleue barre le passage à la ligne 3, colonne 4 / mettez à la portée du chasseur une clé bleue, ou une borne qui ouvre cette porte',
  ],
  [
    corridor(`CT${'?'.repeat(21)}`),
    '`?` has no meaning, so it is floor here (and 1 more like it) / erase it, or give it a meaning above the drawing, as in `K = key red`',
    '`?` ne signifie rien~: ici, il compte comme du sol (et 1 autre du même genre) / effacez-le, ou donnez-lui un sens au-dessus du dessin, comme dans `K = key red`',
  ],
  [
    `hunter.walkSpeed = 4,5\n${ROOM}`,
    '`hunter.walkSpeed` must be a number from 0.5 to 12, not `4,5` / write decimals with a point, and no comma; its default is 4 (cells/s)',
    '`hunter.walkSpeed` doit être un nombre de `0.5` à `12`, et non `4,5` / écrivez les décimales avec un point, sans virgule~; sa valeur par défaut est `4` (cases/s)',
  ],
  [
    `them = forge\n${ROOM}`,
    'there is no setting `them` / did you mean `theme`?',
    'le réglage `them` n’existe pas / vouliez-vous dire `theme`~?',
  ],
  [
    `K = key brown\n${ROOM}`,
    'a symbol cannot stand for `key brown` / after `key`, write `red`, `blue`, `green`, `gold`, `violet`, `orange`, `pink` or `white`',
    'un symbole ne peut pas signifier `key brown` / après `key`, écrivez `red`, `blue`, `green`, `gold`, `violet`, `orange`, `pink` ou `white`',
  ],
  [
    json({ width: 2001 }),
    'the maze is more than 2,000 cells wide / the limit is 2,000 × 2,000 cells',
    'le labyrinthe fait plus de 2~000 cases de large / la limite est de 2~000 × 2~000 cases',
  ],
  [
    json({ width: [] }),
    '`width` must be a number, not an array / mend it, or compile the maze again from its text',
    '`width` doit être un nombre, et non un tableau / corrigez le fichier, ou recompilez le labyrinthe à partir de son texte',
  ],
  [
    '{"format": 1,}',
    'this is not valid JSON: unexpected `}` / mend it, or compile the maze again from its text',
    'ce JSON n’est pas valide~: `}` inattendu / corrigez le fichier, ou recompilez le labyrinthe à partir de son texte',
  ],
])('words %j for the page', (text, english, french) => {
  const said = (language: Audience['language']) =>
    sentencesOf(faultsOf(text).at(-1)!, { language, reader: 'page' }).join(' / ');
  expect([said('en'), said('fr').replaceAll('\u00A0', '~')]).toEqual([english, french]);
});

// All that a cell can hold, a row to a piece. The legend, the JSON and its schema, the checks, every
// plan, the workshop's palette and docs/pieces.md come from this table.
import { disc, KINDS } from './kinds.ts';
import { ARCADE_GAMES, DIRECTIONS, GUARDIAN_KINDS, HINTS, LOCKS, type ROW_SYMBOL, WEAPONS } from './maze.ts';
import type { ParameterSpec } from './parameters.ts';
import type { Phrase } from './words/wording.ts';

/** What a piece may stand in the way of. */
export const PASSAGES = ['walking', 'sight', 'shots', 'sound'] as const;
export type Passage = (typeof PASSAGES)[number];

/** How a piece shows on a plan and in a list. */
export interface Mark {
  readonly name: Phrase;
  /** A piece with a `lock` takes the lock's instead. */
  readonly colour: string;
  /** An SVG path on a 24 × 24 grid, filled by the even-odd rule. */
  readonly glyph: string;
  /** The symbol that the workshop prefers to declare for it. */
  readonly letter?: string;
  /** The shape that goes with its colour, for a thing that has one: a path as for `glyph`. */
  readonly sign?: string;
}

/** A field that a legend phrase sets after the piece's own words, in any order with the others. */
export interface Clause {
  /** The words that open it, if any. */
  readonly words?: string;
  /** What follows them: one of some choices, a whole number, or text in quotes. With nothing, the field is `true`. */
  readonly takes?: readonly string[] | 'amount' | 'text';
  /** The choice that the opening words make on their own. */
  readonly bare?: string;
  readonly isRequired?: true;
  /** A field that may not be set as well. */
  readonly excludes?: string;
}

export interface PieceRow extends Mark {
  /** A sentence for the manual. */
  readonly about: string;
  /** What `Maze.rows` holds where it stands. */
  readonly ground: keyof typeof ROW_SYMBOL;
  /** A piece that has this fills its cell, and is one of the terrain's tiles. */
  readonly blocks?: readonly Passage[];
  /** The field of a maze that lists them. */
  readonly list?: string;
  /** The fields of each beside `x` and `y`, with their choices. */
  readonly fields?: Readonly<Record<string, readonly string[]>>;
  readonly clauses?: Readonly<Record<string, Clause>>;
  /** Its legend phrase, from the values of its fields. By default, the row's name and then those. */
  readonly words?: (...values: string[]) => string;
  /** The symbols that stand for it, with the first choice of each field, unless a header says otherwise. */
  readonly symbols?: string;
  /** Marks for single choices of its first field. */
  readonly variants?: Readonly<Record<string, Partial<Mark>>>;
  /** Its tunable numbers. */
  readonly parameters?: Readonly<Record<string, ParameterSpec & { readonly french: string }>>;
  /** The hunter takes it by walking over it: see `rules/pickups.ts` and `view/pickup-looks.ts`. */
  readonly isPickup?: true;
  /** It is listed in twos, each drawn with one symbol. */
  readonly isPaired?: true;
  /** Each may name an image. */
  readonly hasImage?: true;
}

/** In the order of the JSON's lists and of the palette. */
export const PIECES = {
  floor: {
    about: 'Open floor',
    ground: 'floor',
    blocks: [],
    name: { en: 'Floor', fr: 'Sol' },
    colour: '#c4b090',
    glyph: 'M14 3l8 8-9 9H7l-5-5zM8 12l-3 3 3 3h4l1-1z',
  },
  wall: {
    about: 'Wall, drawn with `-` and `|`, or with `+` for a post',
    ground: 'wall',
    blocks: PASSAGES,
    name: { en: 'Wall', fr: 'Mur' },
    colour: '#d8b078',
    glyph: 'M2 4h9v4H2zM13 4h9v4h-9zM2 10h3v4H2zM7 10h10v4H7zM19 10h3v4h-3zM2 16h9v4H2zM13 16h9v4h-9z',
  },
  cracked: {
    about: 'A wall that falls to shots, drawn with `*` or `=`',
    ground: 'cracked',
    blocks: PASSAGES,
    name: { en: 'Cracked wall', fr: 'Mur fissuré' },
    colour: '#e89a58',
    glyph: 'M2 2h11l-4 7 4 4-4 9H2zM16 2h6v20H12l4-10-4-3z',
  },
  hunter: {
    about: 'Where the player starts. A maze has exactly one.',
    ground: 'floor',
    symbols: 'C',
    name: { en: 'Hunter', fr: 'Chasseur' },
    colour: '#6fe0bc',
    glyph: `${disc(12, 12, 11)}M12 4l6 14-6-3.5L6 18z`,
  },
  treasure: {
    about: 'What the hunter comes for. A maze has exactly one.',
    ground: 'floor',
    symbols: 'T',
    name: { en: 'Treasure', fr: 'Trésor' },
    colour: '#ffd24a',
    glyph: 'M12 1l3 8h8.5l-7 5.5L19 23l-7-5-7 5 2.5-8.5L.5 9H9z',
  },
  guardian: {
    about: 'A [guardian](guardians.md) of that kind. `guardian` is another word for `sentinel`.',
    ground: 'floor',
    list: 'guardians',
    fields: { kind: GUARDIAN_KINDS },
    clauses: {
      facing: { words: 'facing', takes: DIRECTIONS },
      asleep: { words: 'asleep' },
      dormant: { words: 'dormant', takes: ['treasure', ...LOCKS], bare: 'treasure', excludes: 'asleep' },
      key: { words: 'carries key', takes: LOCKS },
      loot: { words: 'carries loot', takes: 'amount' },
    },
    words: (kind) => kind,
    symbols: 'G',
    name: { en: 'Guardian', fr: 'Gardien' },
    colour: '#ff7a60',
    glyph: KINDS.sentinel.glyph,
    variants: KINDS,
  },
  crate: {
    about: 'A stack of crates, taller than any head',
    ground: 'floor',
    blocks: PASSAGES,
    list: 'crates',
    symbols: 'Xx',
    name: { en: 'Crate', fr: 'Caisse' },
    colour: '#c9925a',
    glyph: 'M2 2h20v20H2zM7 4.5l5 5 5-5zM7 19.5l5-5 5 5zM4.5 7l5 5-5 5zM19.5 7l-5 5 5 5z',
  },
  poster: {
    about: 'A picture on a wall: a fresco, unless the header [names an image](mazes.md#header)',
    ground: 'wall',
    list: 'posters',
    hasImage: true,
    words: () => 'fresco',
    name: { en: 'Poster', fr: 'Affiche' },
    colour: '#6ab4e8',
    glyph: `M1 2h22v20H1zM4 19l6-9 4 5 2-2 4 6z${disc(17, 7.5, 2)}`,
  },
  mark: {
    about: 'A picture on the floor',
    ground: 'floor',
    list: 'marks',
    hasImage: true,
    symbols: 'M',
    name: { en: 'Floor mark', fr: 'Marque au sol' },
    colour: '#c4b090',
    glyph: 'M12 2l10 10-10 10L2 12zM12 7l-5 5 5 5 5-5z',
  },
  medkit: {
    about: 'Heals once, and stays until it is needed',
    ground: 'floor',
    list: 'medkits',
    isPickup: true,
    symbols: 'H',
    parameters: {
      'medkit.health': {
        value: 50,
        min: 1,
        max: 1e9,
        unit: 'health',
        meaning: 'What a medkit heals',
        french: 'Santé rendue par une trousse de soins',
      },
    },
    name: { en: 'Medkit', fr: 'Soins' },
    colour: '#8fe070',
    glyph: 'M9 3h6v6h6v6h-6v6H9v-6H3V9h6z',
  },
  teleporter: {
    about: 'A pair of teleporters. A symbol that is not used exactly twice warns, and is floor.',
    ground: 'floor',
    list: 'teleporters',
    isPaired: true,
    symbols: '1234567890',
    name: { en: 'Teleporter', fr: 'Téléporteur' },
    colour: '#c89cff',
    glyph: `${disc(12, 12, 11)}${disc(12, 12, 7.5)}${disc(12, 12, 4)}`,
  },
  door: {
    about: 'Opens for good to the key of its colour',
    ground: 'door',
    blocks: PASSAGES,
    list: 'doors',
    fields: { lock: LOCKS },
    letter: 'D',
    name: { en: 'Door', fr: 'Porte' },
    colour: '#f4e7cb',
    glyph: 'M1 1h22v22H1zM10.5 13l-1 6h5l-1-6a3.6 3.6 0 1 0-3 0z',
  },
  key: {
    about: 'Opens every door of its colour',
    ground: 'floor',
    list: 'keys',
    isPickup: true,
    fields: { lock: LOCKS },
    letter: 'K',
    name: { en: 'Key', fr: 'Clé' },
    colour: '#f4e7cb',
    glyph: `${disc(6, 12, 6)}${disc(6, 12, 2.5)}M12 10h12v8h-3v-4h-2v3h-3v-3h-4z`,
  },
  cabinet: {
    about: 'An arcade game. A win `opens` the doors of a colour, or `gives` a weapon or a medkit.',
    ground: 'cabinet',
    blocks: PASSAGES,
    list: 'cabinets',
    fields: { game: ARCADE_GAMES, prize: [...LOCKS, ...WEAPONS, 'medkit'] },
    words: (game, prize) =>
      `cabinet ${game} ${LOCKS.some((lock) => lock === prize) ? 'opens' : 'gives'} ${prize}`,
    letter: 'A',
    name: { en: 'Cabinet', fr: 'Borne' },
    colour: '#ff9ad0',
    glyph: `M4 1h16v13l2 3v6H2v-6l2-3zM7 4v8h10V4z${disc(8, 18, 1.8)}${disc(16, 18, 1.8)}`,
  },
  weapon: {
    about: 'A weapon, with its ammunition',
    ground: 'floor',
    list: 'weapons',
    isPickup: true,
    fields: { weapon: WEAPONS },
    words: (weapon) => weapon,
    name: { en: 'Weapon', fr: 'Arme' },
    colour: '#9fd0f5',
    glyph: 'M23 1l-3 10-3-2L3 23l-2-2L15 7l-2-3z',
    variants: {
      lance: { letter: 'L', name: { en: 'Sun lance', fr: 'Lance solaire' } },
      scattergun: {
        letter: 'S',
        name: { en: 'Scattergun', fr: 'Tromblon' },
        glyph: `M1 17l8-4 4-5 4 7-7 1-7 5z${disc(19, 5, 2)}${disc(21.5, 11, 2)}`,
      },
    },
  },
  torch: {
    about: 'A torch, on the wall beside it, or hanging where there is none',
    ground: 'floor',
    list: 'torches',
    letter: '!',
    name: { en: 'Torch', fr: 'Torche' },
    colour: '#ffab40',
    glyph: 'M13 0c0 4 5 5 5 9 0 3-3 4-6 4S6 12 6 9c0-2 1-3 2-4l2 2c0-3 1-5 3-7zM8 15h8l-3 9h-2z',
  },
  secret: {
    about: 'A hidden relic, which the tally counts',
    ground: 'floor',
    list: 'secrets',
    isPickup: true,
    letter: '$',
    name: { en: 'Secret', fr: 'Secret' },
    colour: '#fff0b0',
    glyph: 'M6 3h12l5 6-11 13L1 9zM5 8.2v1.4h14V8.2z',
  },
  hint: {
    about: 'A place where the game shows a short prompt',
    ground: 'floor',
    list: 'hints',
    fields: { hint: HINTS },
    letter: '?',
    name: { en: 'Hint', fr: 'Conseil' },
    colour: '#c4b090',
    glyph: 'M2 3h20v14H12l-6 5v-5H2zM6 7v2h12V7zM6 11v2h8v-2z',
  },
  beat: {
    about: 'A trail that the guardians drawn on it walk: round a loop, or to and fro',
    ground: 'floor',
    list: 'beats',
    letter: '.',
    name: { en: 'Beat', fr: 'Ronde' },
    colour: '#ff9c86',
    glyph: disc(12, 12, 5),
  },
  pause: {
    about: 'A place on a beat where a guardian stops and looks about',
    ground: 'floor',
    list: 'pauses',
    letter: ',',
    name: { en: 'Pause', fr: 'Halte' },
    colour: '#ff9c86',
    glyph: 'M5 4h5v16H5zM14 4h5v16h-5z',
  },
  plainDoor: {
    about: 'Anyone opens and closes it. Shut, it blocks sight and muffles sound.',
    ground: 'door',
    blocks: PASSAGES,
    list: 'plainDoors',
    words: () => 'door',
    letter: 'O',
    parameters: {
      'door.muffle': {
        value: 8,
        min: 0,
        max: 60,
        unit: 'cells',
        meaning: 'What a shut door takes off the reach of a noise',
        french: 'Ce qu’une porte fermée ôte à la portée d’un bruit',
      },
    },
    name: { en: 'Plain door', fr: 'Porte simple' },
    colour: '#d07438',
    glyph: `M4 1h16v22H4z${disc(16, 13, 1.8)}`,
  },
  gate: {
    about:
      'A portcullis, which stops bodies only. A lever or a plate of its colour raises it for good. An `alarm` gate is open until the treasure is taken.',
    ground: 'door',
    blocks: ['walking'],
    list: 'gates',
    fields: { lock: [...LOCKS, 'alarm'] },
    letter: 'Y',
    name: { en: 'Gate', fr: 'Herse' },
    colour: '#f4e7cb',
    glyph: 'M1 2h22v4h-2v13l-2 4-2-4V6h-3v13l-2 4-2-4V6H7v13l-2 4-2-4V6H1z',
  },
  lever: {
    about: 'Pulled, it raises the gates of its colour and wakes the guardians dormant under it',
    ground: 'floor',
    list: 'levers',
    fields: { lock: LOCKS },
    letter: '/',
    name: { en: 'Lever', fr: 'Levier' },
    colour: '#f4e7cb',
    glyph: `M3 23v-5h6l6-10 2.5 1.5-5 8.5H21v5z${disc(18, 5, 4)}`,
  },
  plate: {
    about: 'Does as a lever does, as soon as the hunter steps on it',
    ground: 'floor',
    list: 'plates',
    fields: { lock: LOCKS },
    letter: '_',
    name: { en: 'Plate', fr: 'Dalle' },
    colour: '#f4e7cb',
    glyph: 'M2 2h20v20H2zM5 5v14h14V5zM8 8h8v8H8z',
  },
  grille: {
    about: 'A window. It stops bodies, but not sight, sound, light or shots.',
    ground: 'door',
    blocks: ['walking'],
    list: 'grilles',
    letter: ':',
    name: { en: 'Grille', fr: 'Grille' },
    colour: '#a9c4c9',
    glyph: 'M2 2h20v20H2zM5 5v5.5h5.5V5zM13.5 5v5.5H19V5zM5 13.5V19h5.5v-5.5zM13.5 13.5V19H19v-5.5z',
  },
  jar: {
    about: 'A place to hide, unless a guardian sees the hunter climb in',
    ground: 'floor',
    blocks: PASSAGES,
    list: 'jars',
    letter: 'U',
    name: { en: 'Jar', fr: 'Jarre' },
    colour: '#e08a5a',
    glyph: 'M6 1h12v3h-2c3 2 5 4 5 8 0 5-3 8-5 11H8c-2-3-5-6-5-11 0-4 2-6 5-8H6z',
  },
  spikes: {
    about: 'A trap that rises in a steady rhythm, and hurts whoever is on it',
    ground: 'floor',
    list: 'spikes',
    letter: '^',
    parameters: {
      'spikes.period': {
        value: 3,
        min: 1.5,
        max: 60,
        unit: 's',
        meaning: 'Time from one rise of the spikes to the next',
        french: 'Temps entre deux sorties des pointes',
      },
      'spikes.damage': {
        value: 35,
        min: 0,
        max: 1e9,
        unit: 'health',
        meaning: 'What spikes take at each rise',
        french: 'Dégâts des pointes à chaque sortie',
      },
    },
    name: { en: 'Spikes', fr: 'Pointes' },
    colour: '#ff8f8f',
    glyph: 'M1 22v-3L5 5l3.5 13L12 2l3.5 16L19 5l4 14v3z',
  },
  gravel: {
    about: 'Loud floor: even a sneaking step is heard',
    ground: 'floor',
    list: 'gravel',
    letter: ';',
    parameters: {
      'gravel.noise': {
        value: 5,
        min: 0,
        max: 60,
        unit: 'cells',
        meaning: 'How much farther a step on gravel is heard',
        french: 'Portée ajoutée au bruit d’un pas sur le gravier',
      },
    },
    name: { en: 'Gravel', fr: 'Gravier' },
    colour: '#bdb6a8',
    glyph: `${disc(6, 6, 3)}${disc(17, 5, 2.5)}${disc(12, 13, 2.5)}${disc(5, 18, 2.5)}${disc(19, 18, 3)}`,
  },
  carpet: {
    about: 'Silent floor, even at a run',
    ground: 'floor',
    list: 'carpets',
    letter: '~',
    name: { en: 'Carpet', fr: 'Tapis' },
    colour: '#d9708f',
    glyph: 'M1 5h22v14H1zM12 7.5L6 12l6 4.5 6-4.5z',
  },
  gong: {
    about: 'A guardian runs to ring it, which rouses the garrison. The hunter can disable it first.',
    ground: 'floor',
    list: 'gongs',
    letter: '@',
    name: { en: 'Gong', fr: 'Gong' },
    colour: '#f0b850',
    glyph: `M2 1h20v3H2z${disc(12, 14, 9)}${disc(12, 14, 2.5)}`,
  },
  loot: {
    about: 'Riches of that worth, which the tally counts',
    ground: 'floor',
    list: 'loot',
    isPickup: true,
    clauses: { value: { takes: 'amount', isRequired: true } },
    letter: '%',
    name: { en: 'Loot', fr: 'Butin' },
    colour: '#ffd98a',
    glyph: 'M7 1h10l-2.5 5h-5zM9 8h6c4 3 7 6 7 10 0 3-2 5-5 5H7c-3 0-5-2-5-5 0-4 3-7 7-10z',
  },
  bolts: {
    about: 'A quiver of bolts for the crossbow',
    ground: 'floor',
    list: 'bolts',
    isPickup: true,
    letter: 'B',
    parameters: {
      'bolts.count': {
        value: 4,
        min: 1,
        max: 9999,
        unit: 'count',
        meaning: 'Bolts in a quiver',
        french: 'Carreaux dans un carquois',
      },
    },
    name: { en: 'Bolts', fr: 'Carreaux' },
    colour: '#9fd0f5',
    glyph: 'M7 1l4 7H8.5v15h-3V8H3zM17 1l4 7h-2.5v15h-3V8H13z',
  },
  smoke: {
    about: 'A smoke pot, which breaks a fight',
    ground: 'floor',
    list: 'smokePots',
    isPickup: true,
    letter: '&',
    name: { en: 'Smoke pot', fr: 'Pot à fumée' },
    colour: '#c9d2e0',
    glyph: `M5 14h14v4c0 3-2 5-5 5h-4c-3 0-5-2-5-5z${disc(10, 9, 3)}${disc(16, 4, 3.5)}`,
  },
  note: {
    about: "The author's own words, shown as text. A second text is the French.",
    ground: 'floor',
    list: 'notes',
    clauses: { text: { takes: 'text', isRequired: true }, french: { takes: 'text' } },
    letter: 'Q',
    name: { en: 'Note', fr: 'Message' },
    colour: '#f4e7cb',
    glyph: 'M4 1h16v22H4zM7 6v2h10V6zM7 11v2h10v-2zM7 16v2h6v-2z',
  },
  exit: {
    about: 'Where `goal = carry` ends, instead of the start. Any one of several will do.',
    ground: 'floor',
    list: 'exits',
    letter: 'E',
    name: { en: 'Exit', fr: 'Sortie' },
    colour: '#6fe0bc',
    glyph: 'M2 2h11v3H5v14h8v3H2zM9 10h7V6l7 6-7 6v-4H9z',
  },
  shrine: {
    about: 'Once touched, a defeat may go on from here, for no time record',
    ground: 'floor',
    list: 'shrines',
    letter: 'V',
    name: { en: 'Shrine', fr: 'Autel' },
    colour: '#b8e6ff',
    glyph: 'M2 2c2 6 3 10 10 10S20 8 22 2v15H2zM4 19h16v4H4z',
  },
} as const satisfies Record<string, PieceRow>;

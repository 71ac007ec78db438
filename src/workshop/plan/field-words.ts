// The names of the pieces' fields, and of their choices.
import { KINDS } from '../../../maze-compiler/kinds.ts';
import {
  type ArcadeGame,
  type DIRECTIONS,
  GUARDIAN_KINDS,
  type Hint,
  LOCKS,
  type Weapon,
} from '../../../maze-compiler/maze.ts';
import { PIECES } from '../../../maze-compiler/pieces.ts';
import { MASCULINE } from '../../../maze-compiler/words/colours.ts';
import type { Phrase } from '../../platform/language.ts';

export const FIELD_NAMES: Readonly<Partial<Record<string, Phrase>>> = {
  kind: { en: 'Kind', fr: 'Type' },
  facing: { en: 'Stands facing', fr: 'Posté vers' },
  asleep: { en: 'Asleep', fr: 'Endormi' },
  dormant: { en: 'A statue until', fr: 'Statue jusqu’à' },
  key: { en: 'Carries a key', fr: 'Porte une clé' },
  loot: { en: 'Carries loot', fr: 'Porte un butin' },
  lock: { en: 'Colour', fr: 'Couleur' },
  weapon: PIECES.weapon.name,
  game: { en: 'Game', fr: 'Jeu' },
  prize: { en: 'Prize', fr: 'Prix' },
  hint: { en: 'About', fr: 'Sujet' },
  value: { en: 'Worth', fr: 'Valeur' },
  text: { en: 'Its text', fr: 'Son texte' },
  french: { en: 'In French, if it differs', fr: 'En français, s’il diffère' },
};

export const WALKS_BEAT: Phrase = { en: 'Walks its beat', fr: 'Fait sa ronde' };

type Choice = (typeof DIRECTIONS)[number] | ArcadeGame | Hint | Weapon | 'medkit' | 'alarm' | 'treasure';

const CHOICES: Readonly<Record<Choice, Phrase>> = {
  north: { en: '↑ North', fr: '↑ Nord' },
  east: { en: '→ East', fr: '→ Est' },
  south: { en: '↓ South', fr: '↓ Sud' },
  west: { en: '← West', fr: '← Ouest' },
  asteroids: { en: 'Asteroids', fr: 'Astéroïdes' },
  invaders: { en: 'Invaders', fr: 'Envahisseurs' },
  boss: { en: 'The Minotaur', fr: 'Le Minotaure' },
  platformer: { en: 'The Fresco', fr: 'La Fresque' },
  crossbow: { en: 'Crossbow', fr: 'Arbalète' },
  scattergun: PIECES.weapon.variants.scattergun.name,
  lance: PIECES.weapon.variants.lance.name,
  medkit: PIECES.medkit.name,
  alarm: { en: 'Alarm', fr: 'Alarme' },
  treasure: { en: 'The theft', fr: 'Vol du trésor' },
  move: { en: 'Moving', fr: 'Marcher' },
  shoot: { en: 'Shooting', fr: 'Tirer' },
  sneak: { en: 'Sneaking', fr: 'Se faufiler' },
  run: { en: 'Running', fr: 'Courir' },
  pebble: { en: 'Pebbles', fr: 'Cailloux' },
  torch: { en: 'Torches', fr: 'Torches' },
  crack: { en: 'Cracked walls', fr: 'Murs fissurés' },
  cabinet: { en: 'Cabinets', fr: 'Bornes' },
  map: { en: 'The map', fr: 'La carte' },
  pin: { en: 'Pins', fr: 'Chevilles' },
  lean: { en: 'Leaning', fr: 'Se pencher' },
  smoke: { en: 'Smoke', fr: 'Fumée' },
  jar: { en: 'Jars', fr: 'Jarres' },
  dodge: { en: 'Dodging', fr: 'Esquiver' },
};

const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);

export function nameOfChoice(field: string, choice: string): Phrase {
  const [kind, lock] = [
    GUARDIAN_KINDS.find((each) => each === choice),
    LOCKS.find((each) => each === choice),
  ];
  if (!lock) return kind ? KINDS[kind].name : CHOICES[choice as Choice];
  if (field === 'dormant') return { en: `${capitalised(lock)} lever`, fr: `Levier ${MASCULINE[lock]}` };
  return { en: capitalised(lock), fr: capitalised(MASCULINE[lock]) };
}

export const ANSWERS = {
  no: { en: 'No', fr: 'Non' },
  yes: { en: 'Yes', fr: 'Oui' },
} satisfies Record<string, Phrase>;

// The name of each thing that may stand in the hunter's way, and the way past it.
import type { Culprit } from '../faults.ts';
import { type Lock, LOCKS } from '../maze.ts';
import { FEMININE, MASCULINE } from './colours.ts';
import type { Wording } from './wording.ts';

const withArticle = (lock: Lock): string => `${/^[aeiou]/.test(lock) ? 'an' : 'a'} ${lock}`;

function door(lock: Lock): Wording {
  const colour = FEMININE[lock];
  return {
    en: `${withArticle(lock)} door`,
    fr: `une porte ${colour}`,
    help: {
      en: `put ${withArticle(lock)} key, or a cabinet that opens ${lock}, within the hunter's reach`,
      fr: `mettez à la portée du chasseur une clé ${colour}, ou une borne qui ouvre cette porte`,
    },
  };
}

function gate(lock: Lock): Wording {
  return {
    en: `${withArticle(lock)} gate`,
    fr: `une herse ${FEMININE[lock]}`,
    help: {
      en: `put ${withArticle(lock)} lever or plate within the hunter's reach`,
      fr: `mettez à la portée du chasseur un levier ${MASCULINE[lock]} ou une dalle ${FEMININE[lock]}`,
    },
  };
}

export const OBSTACLES: Record<Culprit, Wording> = {
  wall: {
    en: 'a wall',
    fr: 'un mur',
    help: {
      en: 'open a way through, crack the wall with `*`, or add a pair of teleporters',
      fr: 'ouvrez un passage, fissurez le mur avec `*`, ou ajoutez une paire de téléporteurs',
    },
  },
  crate: {
    en: 'a crate',
    fr: 'une caisse',
    help: {
      en: 'crates cannot be pushed or climbed; move it',
      fr: 'on ne peut ni pousser ni escalader une caisse ; déplacez-la',
    },
  },
  cabinet: {
    en: 'a cabinet',
    fr: 'une borne',
    help: { en: 'cabinets are solid; move it', fr: 'on ne traverse pas une borne ; déplacez-la' },
  },
  teleporter: {
    en: 'a teleporter',
    fr: 'un téléporteur',
    help: {
      en: 'leave floor beside its twin, to step off and back on',
      fr: 'laissez une case libre à côté de son jumeau, pour en descendre puis y remonter',
    },
  },
  jar: {
    en: 'a jar',
    fr: 'une jarre',
    help: {
      en: 'a jar is a place to hide, and no way through; move it',
      fr: 'une jarre est une cachette, et non un passage ; déplacez-la',
    },
  },
  grille: {
    en: 'a grille',
    fr: 'une grille',
    help: {
      en: 'a grille never opens; make it a `door` or a `gate`, or open another way',
      fr: 'une grille ne s’ouvre jamais ; remplacez-la par `door` ou `gate`, ou ouvrez un autre passage',
    },
  },
  ...(Object.fromEntries(
    LOCKS.flatMap((lock) => [
      [lock, door(lock)],
      [`gate ${lock}`, gate(lock)],
    ]),
  ) as Record<Lock | `gate ${Lock}`, Wording>),
};

// The words for a legend phrase whose clauses make no sense: a guardian's orders, loot's worth, a note's text.
import { LIMITS } from '../maze.ts';
import { namesOf, vocabularyOf } from '../text/phrase.ts';
import { type Clause, clausesOf, type PieceName } from '../things.ts';
import { didYouMean } from './suggestions.ts';
import { oneOf, type Phrase, quote, spell, type Wording, type Wordings } from './wording.ts';

const clauseOf = (piece: PieceName, field: string): Clause => Object.fromEntries(clausesOf(piece))[field];
const openingOf = (piece: PieceName, field: string): string => clauseOf(piece, field).words ?? piece;

const MOST_LOOT = spell(LIMITS.loot);

/** What a clause that opens with `words` takes, and how to write it. */
function wanted(words: string, { takes = [] }: Clause): Wording {
  if (typeof takes === 'object') {
    const { en, fr } = oneOf(takes);
    const name = takes.includes('north')
      ? { en: 'a direction', fr: 'une direction' }
      : { en: 'a colour', fr: 'une couleur' };
    return {
      ...name,
      help: { en: `after ${quote(words)}, write ${en}`, fr: `après ${quote(words)}, écrivez ${fr}` },
    };
  }
  const example = quote(`${words} ${takes === 'text' ? '"…"' : 50}`);
  const help = { en: `write it as in ${example}`, fr: `écrivez par exemple ${example}` };
  return takes === 'text'
    ? { en: 'a text in quotes', fr: 'un texte entre guillemets', help }
    : { en: `a whole number from 1 to ${MOST_LOOT.en}`, fr: `un nombre entier de 1 à ${MOST_LOOT.fr}`, help };
}

/** Each clause as one would start to write it, such as `carries key …`. */
function listClauses(piece: PieceName): Phrase {
  const clauses = clausesOf(piece).map(([, clause]) => clause);
  const openings = clauses.flatMap(({ words, takes, bare }) =>
    words ? words + (takes && !bare ? ' …' : '') : [],
  );
  if (openings.length > 0)
    return { en: `an order is ${oneOf(openings).en}`, fr: `un ordre s’écrit ${oneOf(openings).fr}` };
  const example = quote([piece, ...clauses.map(({ takes }) => (takes === 'text' ? '"…"' : 50))].join(' '));
  return { en: `write no more than ${example}`, fr: `n’écrivez rien de plus que ${example}` };
}

const KEEP_ONE: Phrase = { en: 'keep one of the two', fr: 'gardez l’un des deux' };

export const CLAUSE_WORDS = {
  'stray-word': ({ piece, word }) => {
    const vocabulary = vocabularyOf(piece);
    return {
      en: `${quote(word)} makes no sense here`,
      fr: `${quote(word)} n’a pas de sens ici`,
      help: (!vocabulary.includes(word) && didYouMean(word, vocabulary)) || listClauses(piece),
    };
  },
  'bad-clause': ({ piece, field, given }) => {
    const words = openingOf(piece, field);
    const { en, fr, help } = wanted(words, clauseOf(piece, field));
    return {
      en: `${quote(words)} needs ${en}${given ? `, not ${quote(given)}` : ''}`,
      fr: `${quote(words)} demande ${fr}${given ? `, et non ${quote(given)}` : ''}`,
      help,
    };
  },
  'repeated-clause': ({ piece, field }) => ({
    en: `${quote(openingOf(piece, field))} is said twice`,
    fr: `${quote(openingOf(piece, field))} est dit deux fois`,
    help: KEEP_ONE,
  }),
  'clashing-clauses': ({ one, other }) => ({
    en: `a guardian cannot be both ${quote(one)} and ${quote(other)}`,
    fr: `un gardien ne peut pas être à la fois ${quote(one)} et ${quote(other)}`,
    help: KEEP_ONE,
  }),
  'nobody-ordered': ({ piece }) => ({
    en: 'these orders name no guardian',
    fr: 'ces ordres ne nomment aucun gardien',
    help: { en: `add ${oneOf(namesOf(piece)).en}`, fr: `ajoutez ${oneOf(namesOf(piece)).fr}` },
  }),
  'unclosed-quote': () => ({
    en: 'this text has no closing quote',
    fr: 'il manque un guillemet à la fin de ce texte',
    help: {
      en: 'end it with `"`, on the same line; only a second text or a comment may follow',
      fr: 'terminez-le par `"`, sur la même ligne ; seuls un second texte ou un commentaire peuvent suivre',
    },
  }),
  'long-note': () => ({
    en: `this text has more than ${LIMITS.note} characters`,
    fr: `ce texte compte plus de ${LIMITS.note} caractères`,
    help: {
      en: 'that is the limit for a note; shorten it, or share it between two notes',
      fr: 'c’est la limite d’un message ; raccourcissez-le, ou répartissez-le sur deux messages',
    },
  }),
} satisfies Partial<Wordings>;

// Reads what follows `SYMBOL =` in a header. Most phrases are looked up whole. The rest are a piece's
// own word among the clauses of its row, in any order. `phraseOf` is the inverse.
import { distance } from 'fastest-levenshtein';
import type { Fault } from '../faults.ts';
import { LIMITS } from '../maze.ts';
import {
  type Clause,
  clausesOf,
  faultOfClauses,
  type Meaning,
  type PieceName,
  piecesWith,
} from '../things.ts';
import { BY_PHRASE, MEANINGS } from './legend.ts';
import { type Word, wordsIn } from './quotes.ts';

/** What is wrong with a phrase, and at which word. */
export interface Slip {
  readonly fault: Fault;
  readonly word: Word;
  /** Whether it was plainly meant for Dédale, unlike `guardian of the east wing`. */
  readonly isSure: boolean;
}

/** The words that name a piece with clauses. */
const HEADS = new Map([...BY_PHRASE, ...MEANINGS].filter(([, { type }]) => clausesOf(type).length > 0));

const openingOf = ({ words }: Clause): string[] => words?.split(' ') ?? [];

export const namesOf = (piece: PieceName): string[] =>
  [...HEADS].flatMap(([word, { type }]) => (type === piece ? word : []));

/** Every word that a phrase of this piece may hold. */
export function vocabularyOf(piece: PieceName): string[] {
  const others = clausesOf(piece).flatMap(([, clause]) => [
    ...openingOf(clause),
    ...(typeof clause.takes === 'object' ? clause.takes : []),
  ]);
  return [...new Set([...namesOf(piece), ...others])];
}

function valueOf({ takes }: Clause, word?: Word): string | number | undefined {
  if (!word || (takes === 'text') !== Boolean(word.quotes)) return undefined;
  if (takes === 'text') return word.text || undefined;
  if (takes !== 'amount') return takes?.find((choice) => choice === word.text);
  const amount = /^\d+$/.test(word.text) ? Number(word.text) : 0;
  return amount >= 1 && amount <= LIMITS.loot ? amount : undefined;
}

/** Blames a word that opens no clause, or the next where that is the one that goes wrong, as in `carries kye`. */
function strayAt(piece: PieceName, words: readonly Word[], at: number, head?: Word): Omit<Slip, 'isSure'> {
  const isOpening = clausesOf(piece).some(([, clause]) => openingOf(clause)[0] === words[at].text);
  const word = (isOpening && words[at + 1]) || words[at];
  if (head && !isOpening && head.text !== word.text && HEADS.get(word.text)?.type === piece)
    return { word, fault: { cause: 'clashing-clauses', one: head.text, other: word.text } };
  return { word, fault: { cause: 'stray-word', piece, word: word.text } };
}

/** Reads the words of one piece. `head` is the one that names it. */
function readClauses(piece: PieceName, words: readonly Word[], head?: Word): Meaning | Omit<Slip, 'isSure'> {
  const clauses = clausesOf(piece);
  const said: Record<string, unknown> = {};
  const saidAt: Record<string, Word> = {};
  for (let at = 0; at < words.length;) {
    const word = words[at];
    if (word.quotes === 'unclosed' && clauses.some(([, { takes }]) => takes === 'text'))
      return { word, fault: { cause: word.text.length > 2 * LIMITS.note ? 'long-note' : 'unclosed-quote' } };
    if (word === head) {
      at++;
      continue;
    }
    const [field, clause] =
      clauses.find(([name, each]) =>
        each.words
          ? openingOf(each).every((opening, rank) => words[at + rank]?.text === opening)
          : !(name in said),
      ) ?? [];
    if (!field || !clause) return strayAt(piece, words, at, head);
    at += openingOf(clause).length;
    const given = valueOf(clause, words[at]);
    const value = clause.takes ? (given ?? clause.bare) : true;
    if (value === undefined) {
      const fault = { cause: 'bad-clause', piece, field, given: words[at]?.text } as const;
      return { word: words[at] ?? word, fault };
    }
    if (given !== undefined) at++;
    saidAt[field] = { ...word, end: words[at - 1].end };
    if (field in said) return { word: saidAt[field], fault: { cause: 'repeated-clause', piece, field } };
    said[field] = value;
  }
  if (!head) return { word: words[0], fault: { cause: 'nobody-ordered', piece } };
  const [lacking] = clauses.find(([field, { isRequired }]) => isRequired && !(field in said)) ?? [];
  if (lacking) return { word: head, fault: { cause: 'bad-clause', piece, field: lacking } };
  const [field, fault] = faultOfClauses(piece, said) ?? [];
  if (field && fault) return { word: saidAt[field], fault };
  // In the order of the table, as JSON has them.
  const details = clauses.flatMap(([name]) => (name in said ? [[name, said[name]]] : []));
  return { ...HEADS.get(head.text), ...Object.fromEntries(details) };
}

/** Whether they hold a clause, give or take a slip, and at most one word that the piece does not know. */
function isSurelyMeant(piece: PieceName, words: readonly Word[]): boolean {
  const isAmong = (known: readonly string[], { text }: Word): boolean =>
    known.some((each) => distance(each, text) <= text.length / 4);
  const isValue = ({ text, quotes }: Word): boolean => quotes !== undefined || /^-?\d/.test(text);
  const openings = clausesOf(piece).flatMap(([, clause]) => openingOf(clause).slice(0, 1));
  const vocabulary = vocabularyOf(piece);
  return (
    words.some((word) => (openings.length > 0 ? isAmong(openings, word) : isValue(word))) &&
    words.filter((word) => !isValue(word) && !isAmong(vocabulary, word)).length <= 1
  );
}

/** `typed` may end in a comment. Nothing, where it is no phrase and names no piece that has clauses. */
export function readPhrase(typed: string): Meaning | Slip | undefined {
  const words = wordsIn(typed);
  const whole = MEANINGS.get(typed.split('#', 1)[0].trim().replace(/\s+/g, ' ').toLowerCase());
  if (whole) return whole;
  const bare = words.filter(({ quotes }) => !quotes);
  for (const piece of piecesWith('clauses')) {
    const head = bare.find(({ text }) => HEADS.get(text)?.type === piece);
    const isOrder = clausesOf(piece).some(([, clause]) => bare[0] && openingOf(clause)[0] === bare[0].text);
    if (!head && !isOrder) continue;
    const reading = readClauses(piece, words, head);
    if (!('fault' in reading)) return reading;
    return { ...reading, isSure: head !== undefined && isSurelyMeant(piece, words) };
  }
  return undefined;
}

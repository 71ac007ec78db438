// What each symbol of a drawing stands for: those that are built in, and the phrases with which a
// header gives a meaning to others.
import { clausesOf, type Meaning, meaningsOf, phraseOf, PIECE_NAMES, piecesWith, rowOf } from '../things.ts';

/** From a symbol to its meaning. */
export type Legend = ReadonlyMap<string, Meaning>;

export const WALL: Meaning = { type: 'wall' };
export const FLOOR: Meaning = { type: 'floor' };

export function all(symbols: Iterable<string>, meaning: Meaning): [string, Meaning][] {
  return Array.from(symbols, (symbol) => [symbol, meaning]);
}

export const BUILT_IN: Legend = new Map(
  PIECE_NAMES.flatMap((name) => all(rowOf(name).symbols ?? '', meaningsOf(name)[0])),
);

/** Every meaning, by its phrase. */
export const BY_PHRASE = PIECE_NAMES.flatMap(meaningsOf).map(
  (each) => [phraseOf(each.type, each), each] as const,
);

const needsClause = (type: Meaning['type']): boolean =>
  clausesOf(type).some(([, { isRequired }]) => isRequired);

/** Every phrase without a clause that may follow `SYMBOL =`. Floor marks share one image, and so one symbol. */
export const MEANINGS: ReadonlyMap<string, Meaning> = new Map([
  ...BY_PHRASE.filter(([, { type }]) => type !== 'mark' && !needsClause(type)),
  ['guardian', meaningsOf('guardian')[0]],
]);

const DRAWN_ANYWAY = ['wall', 'floor', 'cracked', ...piecesWith('symbols')];

/** Whether a phrase says no more than a built-in symbol does. */
export const isDrawnAnyway = (phrase: string): boolean => DRAWN_ANYWAY.includes(phrase);

/** The pieces from the beat on have everyday names, which a title or a README may well hold. */
const EVERYDAY = PIECE_NAMES.slice(PIECE_NAMES.indexOf('beat'));

/** Whether one such word says it all, so that its line may be a remark for human readers, like `E = exit`. */
export const isEveryday = ({ type, ...details }: Meaning): boolean =>
  EVERYDAY.includes(type) && Object.keys(details).length === 0;

/** Without the lines that may be such remarks. */
export const firmly = (declared: Legend): Legend =>
  new Map([...declared].filter(([, meaning]) => !isEveryday(meaning)));

/** The phrases whose very first word nobody would write but to declare one of Dédale's pieces. */
export const PHRASES = [...MEANINGS].flatMap(([phrase, { type }]) =>
  isDrawnAnyway(phrase) || EVERYDAY.includes(type) ? [] : phrase,
);

/** With the header's symbols over it. One that is drawn for an end takes the place of any other for that end. */
export function overruled(
  usual: Legend,
  declared: Legend,
  isDrawn: (symbol: string) => boolean,
): Map<string, Meaning> {
  const told = [...declared].filter(([symbol, { type }]) => /hunter|treasure/.test(type) && isDrawn(symbol));
  const kept = [...usual].flatMap(([symbol, meaning]): [string, Meaning][] => {
    if (!told.some(([, { type }]) => type === meaning.type)) return [[symbol, meaning]];
    const otherwise = symbol === '.' ? FLOOR : symbol === 'G' && BUILT_IN.get(symbol);
    return otherwise ? [[symbol, otherwise]] : [];
  });
  return new Map([...kept, ...declared]);
}

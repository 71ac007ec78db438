// What each symbol of a drawing stands for: those that are built in, and the phrases with which a
// header gives a meaning to others.
import {
  ARCADE_GAMES,
  type Cabinet,
  GUARDIAN_KINDS,
  type GuardianKind,
  type Hint,
  HINTS,
  type Lock,
  LOCKS,
  type Weapon,
  WEAPONS,
} from '../maze.ts';

export type Meaning =
  | { readonly type: 'wall' | 'floor' | 'cracked' }
  | { readonly type: 'hunter' | 'treasure' | 'crate' | 'medkit' | 'teleporter' | 'torch' | 'secret' }
  | { readonly type: 'poster' | 'mark'; readonly image?: string }
  | { readonly type: 'guardian'; readonly kind: GuardianKind }
  | { readonly type: 'weapon'; readonly weapon: Weapon }
  | { readonly type: 'key' | 'door'; readonly lock: Lock }
  | { readonly type: 'hint'; readonly hint: Hint }
  | ({ readonly type: 'cabinet' } & Pick<Cabinet, 'game' | 'prize'>);

/** From a symbol to its meaning. */
export type Legend = ReadonlyMap<string, Meaning>;

export const WALL: Meaning = { type: 'wall' };
export const FLOOR: Meaning = { type: 'floor' };

export function all(symbols: Iterable<string>, meaning: Meaning): [string, Meaning][] {
  return Array.from(symbols, (symbol) => [symbol, meaning]);
}

export const BUILT_IN: Legend = new Map([
  ...all('C', { type: 'hunter' }),
  ...all('T', { type: 'treasure' }),
  ...all('G', { type: 'guardian', kind: 'sentinel' }),
  ...all('Xx', { type: 'crate' }),
  ...all('H', { type: 'medkit' }),
  ...all('M', { type: 'mark' }),
  ...all('0123456789', { type: 'teleporter' }),
]);

/** The phrases for pieces that have no symbol until a header gives them one. */
export const PHRASES: ReadonlyMap<string, Meaning> = new Map<string, Meaning>([
  ['fresco', { type: 'poster' }],
  ['torch', { type: 'torch' }],
  ['secret', { type: 'secret' }],
  ...GUARDIAN_KINDS.map((kind) => [kind, { type: 'guardian', kind }] as const),
  ...WEAPONS.map((weapon) => [weapon, { type: 'weapon', weapon }] as const),
  ...HINTS.map((hint) => [`hint ${hint}`, { type: 'hint', hint }] as const),
  ...LOCKS.flatMap((lock) =>
    (['key', 'door'] as const).map((type) => [`${type} ${lock}`, { type, lock }] as const),
  ),
  ...ARCADE_GAMES.flatMap((game) =>
    [...LOCKS, ...WEAPONS, 'medkit' as const].map((prize) => {
      const verb = LOCKS.some((lock) => lock === prize) ? 'opens' : 'gives';
      return [`cabinet ${game} ${verb} ${prize}`, { type: 'cabinet', game, prize }] as const;
    }),
  ),
]);

const BASICS = ['wall', 'floor', 'cracked', 'hunter', 'treasure', 'crate', 'medkit', 'teleporter'] as const;

/** Every phrase that may follow `SYMBOL =` in a header. */
export const MEANINGS: ReadonlyMap<string, Meaning> = new Map<string, Meaning>([
  ...BASICS.map((type) => [type, { type }] as [string, Meaning]),
  ['guardian', PHRASES.get('sentinel') as Meaning],
  ...PHRASES,
]);

/** With the header's symbols over it. One that is drawn for an end takes the place of any other for that end. */
export function overruled(
  legend: Legend,
  declared: Legend,
  isDrawn: (symbol: string) => boolean,
): Map<string, Meaning> {
  const told = [...declared].filter(([symbol, { type }]) => /hunter|treasure/.test(type) && isDrawn(symbol));
  const kept = [...legend].flatMap(([symbol, meaning]): [string, Meaning][] => {
    if (!told.some(([, { type }]) => type === meaning.type)) return [[symbol, meaning]];
    const otherwise = symbol === '.' ? FLOOR : symbol === 'G' && BUILT_IN.get(symbol);
    return otherwise ? [[symbol, otherwise]] : [];
  });
  return new Map([...kept, ...declared]);
}

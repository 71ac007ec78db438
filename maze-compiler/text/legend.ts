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
  | { readonly type: 'hunter' | 'treasure' | 'crate' | 'medkit' | 'teleporter' | 'torch' | 'secret' }
  | { readonly type: 'poster' | 'mark'; readonly image?: string }
  | { readonly type: 'guardian'; readonly kind: GuardianKind }
  | { readonly type: 'weapon'; readonly weapon: Weapon }
  | { readonly type: 'key' | 'door'; readonly lock: Lock }
  | { readonly type: 'hint'; readonly hint: Hint }
  | ({ readonly type: 'cabinet' } & Pick<Cabinet, 'game' | 'prize'>);

/** From a symbol to its meaning. */
export type Legend = ReadonlyMap<string, Meaning>;

/** Stands in a drawing for any character that UTF-16 would spread over two cells. */
export const PLACEHOLDER = '\uFFFD';

function all(symbols: string, meaning: Meaning): [string, Meaning][] {
  return symbols.split('').map((symbol) => [symbol, meaning]);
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

/** What changes in a plain maze that has no `C`. */
export const PLAIN_MARKERS: Legend = new Map([
  ...all('Ss', { type: 'hunter' }),
  ...all('EFGTef', { type: 'treasure' }),
]);

/** Every phrase that may follow `SYMBOL =` in a header. */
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

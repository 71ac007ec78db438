// Reads the table of pieces. A meaning is a piece with its fields chosen, such as a red key, and a thing
// is one of those on a cell.
import { disc } from './kinds.ts';
import type { Fault } from './faults.ts';
import { type Cell, type FloorPlan, LIMITS, type Lock, LOCKS } from './maze.ts';
import { type Clause, type Mark, type PieceRow, PIECES } from './pieces.ts';

export type { Clause };

export type PieceName = keyof typeof PIECES;
type Row<Name extends PieceName> = (typeof PIECES)[Name];

/** The pieces whose rows have this column. */
export type PieceWith<Column extends keyof PieceRow> = {
  [Name in PieceName]: Column extends keyof Row<Name> ? Name : never;
}[PieceName];

type Chosen<Fields> = {
  readonly [Field in keyof Fields]: Fields[Field] extends readonly (infer Choice)[] ? Choice : never;
};

type Taken<Each> = Each extends { takes: infer Takes }
  ? Takes extends readonly (infer Choice)[]
    ? Choice
    : Takes extends 'amount'
      ? number
      : string
  : true;

type Said<Clauses> = { readonly [Field in keyof Clauses]?: Taken<Clauses[Field]> } & {
  readonly [Field in keyof Clauses as Clauses[Field] extends { isRequired: true } ? Field : never]: Taken<
    Clauses[Field]
  >;
};

/** The fields of a thing beside its place. An image is a path below the maze's own folder. */
export type Details<Name extends PieceName> = (Row<Name> extends { fields: infer Fields }
  ? Chosen<Fields>
  : unknown) &
  (Row<Name> extends { clauses: infer Clauses } ? Said<Clauses> : unknown) &
  (Name extends PieceWith<'hasImage'> ? { readonly image?: string } : unknown);

export type Meaning = { [Name in PieceName]: { readonly type: Name } & Details<Name> }[PieceName];
export type Thing<Name extends PieceName> = Cell & Details<Name>;

/** The fields of a maze that list things. */
export type Lists = {
  readonly [Name in PieceWith<'list'> as Row<Name>['list']]: readonly (Name extends PieceWith<'isPaired'>
    ? readonly [Cell, Cell]
    : Thing<Name>)[];
};

export const rowOf = (name: PieceName): PieceRow => PIECES[name];
export const PIECE_NAMES = Object.keys(PIECES) as readonly PieceName[];

export function piecesWith<Column extends keyof PieceRow>(column: Column): PieceWith<Column>[] {
  return PIECE_NAMES.filter((name) => column in PIECES[name]) as PieceWith<Column>[];
}

export type PieceParameterName = {
  [Name in PieceWith<'parameters'>]: keyof Row<Name>['parameters'];
}[PieceWith<'parameters'>];
export const PIECE_PARAMETERS: Record<PieceParameterName, NonNullable<PieceRow['parameters']>[string]> =
  Object.assign({}, ...PIECE_NAMES.map((name) => rowOf(name).parameters));

export const LISTS = piecesWith('list').map((name) => PIECES[name].list);

/** All the things of one piece, with pairs one after the other. Floor and walls are in the rows, and have none. */
export function thingsOf<Name extends PieceName>(
  plan: Partial<FloorPlan>,
  name: Name,
): readonly Thing<Name>[] {
  const { list = name, isPaired } = rowOf(name);
  const held = plan[list as keyof FloorPlan] ?? [];
  return (Array.isArray(held) && !isPaired ? held : [held].flat(2)) as Thing<Name>[];
}

/** Every meaning of a piece, with no clause. The first has the first choice of each field. */
export function meaningsOf(type: PieceName): Meaning[] {
  let meanings = [{ type }];
  for (const [field, choices] of Object.entries(rowOf(type).fields ?? {}))
    meanings = meanings.flatMap((meaning) => choices.map((choice) => ({ ...meaning, [field]: choice })));
  return meanings as Meaning[];
}

function valuesOf(name: PieceName, details: object): string[] {
  return Object.keys(rowOf(name).fields ?? {}).map((field) => (details as Record<string, string>)[field]);
}

const CLAUSES = new Map(PIECE_NAMES.map((name) => [name, Object.entries(rowOf(name).clauses ?? {})]));
export const clausesOf = (name: PieceName): readonly [field: string, Clause][] => CLAUSES.get(name) ?? [];

/** What is wrong with a thing's clauses that their types do not show, and in which field. */
export function faultOfClauses(name: PieceName, details: object): [field: string, Fault] | undefined {
  const said = details as Record<string, unknown>;
  for (const [field, { excludes }] of clausesOf(name)) {
    const value = said[field];
    if (value && excludes && said[excludes])
      return [field, { cause: 'clashing-clauses', one: excludes, other: field }];
    // An emoji is one character, and two units of a string.
    if (
      typeof value === 'string' &&
      value.length > LIMITS.note &&
      Array.from(value.slice(0, 2 * LIMITS.note + 1)).length > LIMITS.note
    )
      return [field, { cause: 'long-note' }];
  }
  return undefined;
}

/** A line of a header holds no line break. */
const inQuotes = (text: string): string =>
  `"${text.replace(/["\\]/g, '\\$&').replace(/[\r\n\u0085\u2028\u2029]+/g, ' ')}"`;

/** What a header would call a thing or a meaning of this piece, such as `key red` or `warden asleep`. */
export function phraseOf(name: PieceName, details: object): string {
  const values = valuesOf(name, details);
  const phrase = [rowOf(name).words?.(...values) ?? [name, ...values].join(' ')];
  for (const [field, { words, takes, bare }] of clausesOf(name)) {
    const value = (details as Record<string, string | undefined>)[field];
    if (value && words) phrase.push(words);
    if (value && takes && value !== bare) phrase.push(takes === 'text' ? inQuotes(value) : value);
  }
  return phrase.join(' ');
}

export const LOCK_COLOURS: Readonly<Record<Lock, string>> = {
  red: '#ff6f60',
  blue: '#62b0ff',
  green: '#58d070',
  gold: '#ffd24a',
  violet: '#b48cff',
  orange: '#ff9a38',
  pink: '#ff9ad0',
  white: '#f4f4f4',
};

/** Each colour in French, as it goes with a key, a door or a gate. */
export const FRENCH_COLOURS: Readonly<Record<Lock, string>> = {
  red: 'rouge',
  blue: 'bleue',
  green: 'verte',
  gold: 'dorée',
  violet: 'violette',
  orange: 'orange',
  pink: 'rose',
  white: 'blanche',
};

/** The sign that goes with each colour, for those who cannot tell them apart. Paths as for a glyph. */
export const LOCK_SIGNS: Readonly<Record<Lock, string>> = {
  red: 'M12 2l11 19H1z',
  blue: disc(12, 12, 10),
  green: 'M3 3h18v18H3z',
  gold: 'M12 0l9 12-9 12-9-12z',
  violet: 'M17 2A10 10 0 1 0 17 22 12 12 0 0 1 17 2z',
  orange: 'M2 2h20l-8 10 8 10H2l8-10z',
  pink: 'M2 4h20v6H2zM2 14h20v6H2z',
  white: 'M9 2h6v7h7v6h-7v7H9v-7H2V9h7z',
};

/** The colour and the sign of a lock. Nothing for any other word, such as `alarm` or `medkit`. */
export function badgeOf(lock: unknown): { readonly colour: string; readonly sign: string } | undefined {
  const known = LOCKS.find((each) => each === lock);
  return known && { colour: LOCK_COLOURS[known], sign: LOCK_SIGNS[known] };
}

/** How a thing or a meaning of this piece shows on a plan. */
export function markOf(name: PieceName, details: object = {}): Mark {
  const row = rowOf(name);
  const variant = valuesOf(name, details)[0];
  return { ...row, ...row.variants?.[variant], ...('lock' in details && badgeOf(details.lock)) };
}

// Everything that can be wrong with a maze, as plain data. A row gives a cause its severity, its
// documented code, and the facts that it carries. Its sentences are in `words/`.
import type { Cell, Lock } from './maze.ts';
import type { ParameterName } from './parameters.ts';
import type { CHOICES } from './text/settings.ts';
import type { PieceName } from './things.ts';

export type Severity = 'error' | 'warning';

/** A place in the maze's file. Both count from 1, and a column is one character. */
export interface Span {
  readonly line: number;
  readonly column: number;
  /** How many characters are meant; 1 if absent. */
  readonly length?: number;
}

/** What a file that is no maze may be instead. */
export type Foreign =
  | 'replay'
  | 'image'
  | 'document'
  | 'moving-ai'
  | 'tiled'
  | 'doom'
  | 'sokoban'
  | 'wall-codes';

/** A colour alone is a door. */
export type Culprit = 'wall' | 'crate' | 'jar' | 'cabinet' | 'grille' | 'teleporter' | Lock | `gate ${Lock}`;

export type JsonType = 'number' | 'integer' | 'boolean' | 'string' | 'array' | 'object';
export type JsonBound = 'least' | 'most' | 'above' | 'shortest' | 'longest';

/** A diagnostic holds a fault's facts beside fields of its own, whose names they may not take. */
type Facts = object & Partial<Record<keyof Span | 'severity' | 'code' | 'cause' | 'more' | 'offers', never>>;

interface Row<Carried> {
  readonly severity: Severity;
  readonly code: string;
  /** Never set: it only holds the type. */
  readonly facts?: Carried;
}

type RowMaker = <Carried extends Facts = object>(code: string) => Row<Carried>;
const error: RowMaker = (code) => ({ severity: 'error', code });
const warning: RowMaker = (code) => ({ severity: 'warning', code });

/** A fact named `symbol` is the character at fault: see `Report.excuse`. */
export const CAUSES = {
  'not-text': error('not-text'),
  'foreign-file': error<{ kind: Foreign }>('not-text'),
  'foreign-text': error<{ kind: Foreign }>('no-drawing'),
  'no-drawing': error('no-drawing'),
  'unreadable-walls': error('not-text'),
  'several-mazes': warning('several-mazes'),
  tab: error('tab'),
  'typographic-dash': error<{ dash: string }>('typographic-dash'),
  'merge-conflict': error('merge-conflict'),
  'lost-corridor': warning('blank-row'),
  'stray-text': warning<{ where: 'below' | 'beside' }>('stray-text'),

  'unknown-setting': error<{ name: string }>('unknown-setting'),
  'unknown-parameter': error<{ name: string }>('unknown-setting'),
  'bad-parameter': error<{ name: ParameterName; given: string }>('bad-value'),
  'crossed-thresholds': error<{ low: number; high: number }>('bad-value'),
  'bad-par': error<{ given: string }>('bad-value'),
  'long-name': error('bad-value'),
  'bad-choice': error<{ name: keyof typeof CHOICES; given: string }>('bad-value'),
  'bad-meaning': error<{ phrase: string }>('bad-value'),
  'stray-word': error<{ piece: PieceName; word: string }>('bad-value'),
  'bad-clause': error<{ piece: PieceName; field: string; given?: string }>('bad-value'),
  'repeated-clause': error<{ piece: PieceName; field: string }>('bad-order'),
  'clashing-clauses': error<{ one: string; other: string }>('bad-order'),
  'nobody-ordered': error<{ piece: PieceName }>('bad-value'),
  'unclosed-quote': error('bad-value'),
  'long-note': error('long-note'),
  'near-miss': error<{ meant: string }>('near-miss'),
  'not-a-legend-line': error<{ given: string }>('bad-value'),
  'wide-symbol': error<{ symbol: string }>('symbol-taken'),
  repeated: warning<{ name: string; earlierLine: number }>('repeated'),
  'not-a-poster': warning<{ symbol: string }>('not-a-poster'),
  'image-elsewhere': warning<{ image: string }>('image-path'),

  'no-hunter': error<{ marker: string }>('no-hunter'),
  'no-treasure': error<{ marker: string }>('no-treasure'),
  'no-room-for-hunter': error('no-hunter'),
  'no-room-for-treasure': error('no-treasure'),
  'hunter-outside': error('no-hunter'),
  'treasure-outside': error('no-treasure'),
  'extra-hunter': error<{ first: Span }>('extra-hunter'),
  'extra-treasure': error<{ first: Span }>('extra-treasure'),
  'not-a-lattice': error('not-a-lattice'),
  'unsure-wall': error<{ one: string; other: string }>('ambiguous'),
  'unsure-symbol': error<{ symbol: string }>('ambiguous'),
  costs: warning('unpaired-teleporter'),
  'unknown-symbol': warning<{ symbol: string; isWall: boolean }>('unknown-symbol'),
  'off-lattice': warning<{ symbol: string; isWall: boolean }>('unknown-symbol'),
  'undeclared-poster': warning<{ symbol: string }>('undeclared-poster'),
  'unpaired-teleporter': warning<{ symbol: string; count: number }>('unpaired-teleporter'),

  unreachable: error<{ obstacle: Culprit; at: Span | Cell }>('unreachable'),
  gap: warning<{ stroke: string }>('open-wall'),
  'thing-in-gap': warning<{ symbol: string; stroke: string }>('open-wall'),
  'no-outer-wall': warning<{ wall: string }>('open-wall'),
  'end-in-gap': warning<{ role: 'hunter' | 'treasure' }>('open-wall'),
  'leads-outside': warning<{ passage: 'cracked' | 'door' | 'gate' | 'grille' }>('leads-outside'),
  outside: warning<{ symbol: string }>('outside'),
  'walled-in': warning('walled-in'),
  'teleporter-trap': warning('teleporter-trap'),

  'forked-beat': error('forked-beat'),
  'facing-on-beat': error('bad-order'),
  'unwalked-beat': warning('unwalked-beat'),
  'hole-in-wall': warning<{ symbol: string }>('hole-in-wall'),
  'never-woken': error<{ lock: Lock }>('bad-order'),
  'idle-switch': warning<{ piece: 'lever' | 'plate'; lock: Lock }>('no-gate'),
  'needs-carry': warning<{ isExit: boolean }>('needs-carry'),
  'key-locked-in': error<{ lock: Lock }>('unreachable'),
  'locked-in': warning<{ lock: Lock }>('walled-in'),
  'no-way-out': error<{ obstacle: Culprit; at: Span | Cell }>('no-way-out'),
  'alarm-trap': error('no-way-out'),
  'alarm-lock': error<{ obstacle: Culprit; at: Span | Cell }>('no-way-out'),
  'tangled-escape': error('no-way-out'),

  'long-side': error<{ side: 'width' | 'height' }>('too-large'),
  'large-file': error<{ limit: number }>('too-large'),
  'large-without-lists': error('too-large'),
  'tangled-json': error('too-large'),
  'more-things-than-cells': error('too-large'),
  'too-many-guardians': error('too-many-guardians'),
  'too-many-things': error('too-many-things'),

  'json-syntax': error<{ found: string }>('bad-json'),
  'json-cut-short': error('bad-json'),
  'missing-field': error<{ field: string }>('bad-json'),
  /** `given` is a value as JSON writes it, or else `array` or `object`. */
  'wrong-type': error<{ field: string; wanted: JsonType; given: string }>('bad-json'),
  'not-a-pair': error<{ field: string }>('bad-json'),
  'wrong-choice': error<{ field: string; choices: readonly string[]; given: string }>('bad-json'),
  'out-of-bounds': error<{ field: string; bound: JsonBound; limit: number; given: string }>('bad-json'),
  'row-count': error<{ rows: number; height: number }>('bad-json'),
  'row-length': error<{ cells: number; width: number }>('bad-json'),
  'newer-format': error<{ format: number }>('newer-format'),
  'beyond-grid': error<{ field: string }>('misplaced'),
  'wrong-ground': error<{ field: string; ground: string; wanted: string }>('misplaced'),
  'shared-cell': error<{ field: string }>('misplaced'),
  'json-image-elsewhere': error<{ image: string }>('image-path'),
};

export type Cause = keyof typeof CAUSES;

/** A cause with its facts, such as `{ cause: 'gap', stroke: '|' }`. */
export type Fault<Among extends Cause = Cause> = {
  [Each in Among]: { readonly cause: Each } & Readonly<NonNullable<(typeof CAUSES)[Each]['facts']>>;
}[Among];

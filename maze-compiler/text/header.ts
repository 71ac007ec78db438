// Reads the lines above the drawing: settings, posters and the meanings of extra symbols. Any other
// line is a title and is passed over, unless it so resembles a setting that it must be a slip.
import { distance } from 'fastest-levenshtein';
import { type Place, type Report, START_OF_FILE } from '../diagnostic.ts';
import { CAUSES, type Fault, type Severity } from '../faults.ts';
import { isSafeImagePath } from '../image-path.ts';
import { findConflict } from '../parameters.ts';
import { readImageLine, takesImage, wordsOf } from './image-line.ts';
import { BUILT_IN, type Meaning, PHRASES, PLACEHOLDER, PLAIN_MARKERS } from './legend.ts';
import type { Line } from './lines.ts';
import { DEFAULT_SETTINGS, loosely, readSetting, SETTING_NAMES, type Settings } from './settings.ts';

/** A `#` starts a comment, except in a name such as `Room #3`. */
const COMMENT_AFTER_NAME = /#(?!\d)/;
const SYMBOL_LINE = /^(\S)( ?[=:] ?| )(\p{L}.*)/u;
const ASSIGNMENT = /^(\p{L}[\p{L}\d._ -]{1,60}?) ?([=:])(?!=) ?(.*)/u;
/** No declaration is this long, so the rest of a longer line need not be looked at. */
const LONGEST_LINE = 1000;
const WALL_SYMBOLS = '+-|*=';

const NAME_BY_LOOSE_SPELLING = new Map(SETTING_NAMES.map((name) => [loosely(name), name]));

/** The setting that `typed` spells, give or take case, punctuation and, in a long name, two slips. */
function settingLike(typed: string): string | undefined {
  const loose = loosely(typed);
  if (loose.length < 10 || NAME_BY_LOOSE_SPELLING.has(loose)) return NAME_BY_LOOSE_SPELLING.get(loose);
  for (const [spelling, name] of NAME_BY_LOOSE_SPELLING) {
    if (spelling[0] === loose[0] && distance(spelling, loose) <= 2) return name;
  }
  return undefined;
}

export class Header {
  settings: Settings = DEFAULT_SETTINGS;
  readonly legend = new Map<string, Meaning>();
  private readonly places = new Map<string, Place>();
  /** The symbols whose lines have had a message, and how grave it was. */
  private readonly refused = new Map<string, Severity>();
  private readonly report: Report;

  constructor(report: Report) {
    this.report = report;
  }

  read({ line, text }: Line): void {
    if (text.trimStart().startsWith('#')) return;
    const start = text.slice(0, LONGEST_LINE);
    const [uncommented] = start.split(/^\s*(name|title)\b/i.test(text) ? COMMENT_AFTER_NAME : '#', 1);
    const place = { line, column: text.search(/\S/) + 1, length: uncommented.trim().length };
    const image = readImageLine(start);
    if (image) return this.readImage(image.symbol, image.image, { ...place, length: image.length });
    const words = wordsOf(uncommented);
    const symbol = SYMBOL_LINE.exec(words);
    if (symbol) return this.readSymbol(symbol[1], symbol[2].trim(), symbol[3].toLowerCase(), place);
    const assignment = ASSIGNMENT.exec(words);
    if (assignment) return this.readAssignment(assignment[1], assignment[2], assignment[3], place);
    this.refuseMissingSign(words, place);
  }

  /** Checks what only the whole header can tell. */
  finish(): void {
    const conflict = findConflict(this.settings.parameters);
    const place = this.places.get('protection.low') ?? this.places.get('protection.high') ?? START_OF_FILE;
    if (conflict) this.report.add(place, conflict);
    for (const [symbol, severity] of this.refused) {
      if (!this.legend.has(symbol)) this.report.excuse(symbol.length > 1 ? PLACEHOLDER : symbol, severity);
    }
  }

  private readImage(symbol: string, typed: string, place: Place): void {
    if (!takesImage(symbol)) {
      if (!/[\p{L}\d]/u.test(symbol)) return;
      // What is built in keeps its meaning, and all that may be said of it still holds.
      if (BUILT_IN.has(symbol)) return this.report.add(place, { cause: 'not-a-poster', symbol });
      return this.refuseSymbol(symbol, place, { cause: 'not-a-poster', symbol });
    }
    const type = symbol === 'M' ? 'mark' : 'poster';
    const image = typed.replaceAll('\\', '/').replace(/^(\.\/)+/, '');
    if (isSafeImagePath(image)) return this.declare(symbol, { type, image }, place);
    this.report.add(place, { cause: 'image-elsewhere', image: typed });
    this.declare(symbol, { type }, place);
  }

  private readSymbol(symbol: string, sign: string, phrase: string, place: Place): void {
    const meaning = PHRASES.get(phrase);
    const taken = WALL_SYMBOLS.includes(symbol) || BUILT_IN.has(symbol);
    if (sign !== '=') {
      // `A secret` is a fair title, but `K key red` and `W: warden` are slips.
      if (meaning && !taken && (sign || symbol.toUpperCase() !== 'A'))
        this.refuseSymbol(symbol, place, { cause: 'near-miss', meant: `${symbol} = ${phrase}` });
    } else if (meaning && taken) this.refuseSymbol(symbol, place, { cause: 'symbol-taken', symbol });
    else if (meaning && symbol.length > 1) this.refuseSymbol(symbol, place, { cause: 'wide-symbol', symbol });
    else if (meaning) this.declare(symbol, meaning, place);
    else if (!taken && !(PLAIN_MARKERS.has(symbol) && !resemblesPhrase(phrase))) {
      // What is left out here is a key for human readers, such as `C = the hunter` or `S = start`.
      this.refuseSymbol(symbol, place, { cause: 'bad-meaning', phrase });
    }
  }

  private readAssignment(typed: string, sign: string, value: string, place: Place): void {
    const like = settingLike(typed);
    if (sign === ':' || typed.includes(' '))
      return like ? this.refuseNearMiss(like, value, place) : undefined;
    const name = like?.toLowerCase() === typed.toLowerCase() ? like : typed;
    const reading = readSetting(name, value.replace(/^"(.*)"$/, '$1'));
    if (!reading.ok) return this.report.add(place, reading.fault);
    this.warnIfRepeated(name === 'title' ? 'name' : name, place);
    const parameters = { ...this.settings.parameters, ...reading.change.parameters };
    this.settings = { ...this.settings, ...reading.change, parameters };
  }

  /** `theme forge` and `guardian.health 60` lack their sign, while `Theme park` is a title. */
  private refuseMissingSign(words: string, place: Place): void {
    const [, typed, value] = /^(.{2,60}) (\S+)$/.exec(words) ?? [];
    const like = typed && settingLike(typed);
    if (!like || like === 'name' || like === 'title') return;
    if (typed.includes('.') || readSetting(like, value).ok) this.refuseNearMiss(like, value, place);
  }

  private refuseNearMiss(name: string, value: string, place: Place): void {
    this.report.add(place, { cause: 'near-miss', meant: `${name} = ${value}` });
  }

  private refuseSymbol(symbol: string, place: Place, fault: Fault): void {
    this.report.add(place, fault);
    if (this.refused.get(symbol) !== 'error') this.refused.set(symbol, CAUSES[fault.cause].severity);
  }

  private declare(symbol: string, meaning: Meaning, place: Place): void {
    this.warnIfRepeated(symbol, place);
    this.legend.set(symbol, meaning);
  }

  private warnIfRepeated(name: string, place: Place): void {
    const earlier = this.places.get(name);
    if (earlier) this.report.add(place, { cause: 'repeated', name, earlierLine: earlier.line });
    this.places.set(name, place);
  }
}

function resemblesPhrase(phrase: string): boolean {
  const word = phrase.slice(0, 20).split(' ')[0];
  return [...PHRASES.keys()].some((known) => distance(known.split(' ')[0], word) <= word.length / 4);
}

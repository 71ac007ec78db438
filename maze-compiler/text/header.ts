// Reads the lines above the drawing: settings, posters and the meanings of extra symbols. Any other
// line is a title and is passed over, unless it so resembles a setting that it must be a slip.
import { distance } from 'fastest-levenshtein';
import { type Place, quote, type Report, START_OF_FILE } from '../diagnostic.ts';
import { IMAGE_EXTENSIONS, IMAGE_PATH_HELP, isSafeImagePath } from '../image-path.ts';
import { findConflict } from '../parameters.ts';
import { BUILT_IN, helpWithPhrase, type Meaning, PHRASES, PLAIN_MARKERS } from './legend.ts';
import type { Line } from './lines.ts';
import { DEFAULT_SETTINGS, readSetting, SETTING_NAMES, type Settings } from './settings.ts';

/** A `#` starts a comment, except in a name such as `Room #3`. */
const COMMENT_AFTER_NAME = /#(?!\d)/;
const IMAGE_LINE = new RegExp(`^(\\S)(?: ?[=:] ?| )"?(.+?\\.(?:${IMAGE_EXTENSIONS}))"?(?: |$)`, 'i');
const SYMBOL_LINE = /^(\S)( ?[=:] ?| )(\p{L}.*)/u;
const ASSIGNMENT = /^(\p{L}[\p{L}\d._ -]{1,60}?) ?([=:])(?!=) ?(.*)/u;
/** No declaration is this long, so the rest of a longer line need not be looked at. */
const LONGEST_LINE = 1000;
const WALL_SYMBOLS = '+-|*=';

const loosely = (name: string): string => name.toLowerCase().replace(/[._ -]/g, '');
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
  private readonly report: Report;

  constructor(report: Report) {
    this.report = report;
  }

  read({ line, text }: Line): void {
    if (text.trimStart().startsWith('#')) return;
    const uncommented = text
      .slice(0, LONGEST_LINE)
      .split(/^\s*(name|title)\b/i.test(text) ? COMMENT_AFTER_NAME : '#', 1)[0];
    const place = { line, column: text.search(/\S/) + 1, length: uncommented.trim().length };
    const words = uncommented.trim().replace(/\s+/g, ' ');
    const image = IMAGE_LINE.exec(words);
    if (image) return this.readImage(image[1], image[2], place);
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
    if (conflict) this.report.error('bad-value', place, conflict, 'change one of the two');
  }

  private readImage(symbol: string, typed: string, place: Place): void {
    if (!/[\p{Ll}M]/u.test(symbol)) {
      if (!/[\p{L}\d]/u.test(symbol)) return;
      const help = 'the line is ignored; a poster takes a lowercase letter, and `M` sets the floor marks';
      return this.report.warn('not-a-poster', place, `${quote(symbol)} cannot have an image`, help);
    }
    const type = symbol === 'M' ? 'mark' : 'poster';
    const image = typed.replaceAll('\\', '/').replace(/^(\.\/)+/, '');
    if (isSafeImagePath(image)) return this.declare(symbol, { type, image }, place);
    const message = `${quote(typed)} is not in the maze's folder, so a fresco stands in for it`;
    this.report.warn('image-path', place, message, IMAGE_PATH_HELP);
    this.declare(symbol, { type }, place);
  }

  private readSymbol(symbol: string, sign: string, phrase: string, place: Place): void {
    const meaning = PHRASES.get(phrase);
    const taken = WALL_SYMBOLS.includes(symbol) || BUILT_IN.has(symbol);
    if (sign !== '=') {
      // `A secret` is a fair title, but `K key red` and `W: warden` are slips.
      if (meaning && !taken && (sign || symbol.toUpperCase() !== 'A'))
        this.refuseNearMiss(symbol, phrase, place);
    } else if (meaning && taken) {
      const message = `${quote(symbol)} already has a meaning`;
      this.report.error('symbol-taken', place, message, 'choose another character');
    } else if (meaning && symbol.length > 1) {
      const message = `${quote(symbol)} cannot be given a meaning`;
      this.report.error('symbol-taken', place, message, 'choose a letter or a punctuation mark');
    } else if (meaning) this.declare(symbol, meaning, place);
    else if (!taken && !(PLAIN_MARKERS.has(symbol) && !resemblesPhrase(phrase))) {
      // What is left out here is a key for human readers, such as `C = the hunter` or `S = start`.
      if (this.report.skips('bad-value')) return;
      const message = `a symbol cannot stand for ${quote(phrase)}`;
      this.report.error('bad-value', place, message, helpWithPhrase(phrase));
    }
  }

  private readAssignment(typed: string, sign: string, value: string, place: Place): void {
    const like = settingLike(typed);
    if (sign === ':' || typed.includes(' '))
      return like ? this.refuseNearMiss(like, value, place) : undefined;
    const name = like?.toLowerCase() === typed.toLowerCase() ? like : typed;
    const reading = readSetting(name, value.replace(/^"(.*)"$/, '$1'));
    if (!reading.ok) {
      const help =
        like && like !== name ? `did you mean ${quote(like)}? Otherwise, ${reading.help}` : reading.help;
      const code = reading.fault === 'name' ? 'unknown-setting' : 'bad-value';
      return this.report.error(code, place, reading.message, help);
    }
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
    const help = `write ${quote(`${name} = ${value}`)}, or start the line with \`#\` to make it a comment`;
    this.report.error('near-miss', place, 'this looks like a setting, but is not written as one', help);
  }

  private declare(symbol: string, meaning: Meaning, place: Place): void {
    this.warnIfRepeated(symbol, place);
    this.legend.set(symbol, meaning);
  }

  private warnIfRepeated(name: string, place: Place): void {
    const earlier = this.places.get(name);
    const help = 'this line wins; delete one of the two';
    if (earlier)
      this.report.warn('repeated', place, `${quote(name)} was already set on line ${earlier.line}`, help);
    this.places.set(name, place);
  }
}

function resemblesPhrase(phrase: string): boolean {
  const word = phrase.slice(0, 20).split(' ')[0];
  return [...PHRASES.keys()].some((known) => distance(known.split(' ')[0], word) <= word.length / 4);
}

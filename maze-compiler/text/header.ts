// Reads the lines above the drawing: settings, posters and the meanings of symbols. Any other line
// is a title and is passed over, unless it so resembles a setting that it must be a slip.
import { distance } from 'fastest-levenshtein';
import { type Span, Report, START_OF_FILE } from '../diagnostic.ts';
import { CAUSES, type Fault, type Severity } from '../faults.ts';
import { isSafeImagePath } from '../image-path.ts';
import { findConflict } from '../parameters.ts';
import { readImageLine, takesImage, wordsOf } from './image-line.ts';
import { BUILT_IN, isDrawnAnyway, isEveryday, PHRASES } from './legend.ts';
import { type Meaning, phraseOf } from '../things.ts';
import type { Line } from './lines.ts';
import { readPhrase } from './phrase.ts';
import { DEFAULT_SETTINGS, loosely, readSetting, SETTING_NAMES, type MazeSettings } from './settings.ts';
import { symbolOf } from './symbols.ts';

/** A `#` starts a comment, except in a name such as `Room #3`. */
const COMMENT_AFTER_NAME = /#(?!\d)/;
const SYMBOL_LINE = /^(-?\d{1,4}(?= ?=)|\S\uFE0F?)( ?[=:] ?| )(\p{L}.*)/u;
const ASSIGNMENT = /^(\p{L}[\p{L}\d._ -]{1,60}?) ?([=:])(?!=) ?(.*)/u;
/** No declaration is this long, so the rest of a longer line need not be looked at. */
const LONGEST_LINE = 2000;
/** People explain these to human readers, as in `S = start`. */
const WELL_KNOWN = /^([-+|*=SEFsef]|-?\d+)$/;

const LOOSE_SPELLINGS = SETTING_NAMES.map(loosely);

/** The setting that `typed` spells, give or take case, punctuation and, in a long name, two slips. */
function settingLike(typed: string): string | undefined {
  const loose = loosely(typed);
  const exact = LOOSE_SPELLINGS.indexOf(loose);
  if (loose.length < 10 || exact >= 0) return SETTING_NAMES[exact];
  const isNear = (spelling: string): boolean =>
    Math.abs(spelling.length - loose.length) <= 2 &&
    spelling[0] === loose[0] &&
    distance(spelling, loose) <= 2;
  return SETTING_NAMES[LOOSE_SPELLINGS.findIndex(isNear)];
}

const isValid = (name: string, value: string): boolean => !('cause' in readSetting(name, value));

function resemblesPhrase(phrase: string): boolean {
  const word = phrase.slice(0, 20).split(' ')[0];
  return PHRASES.some((known) => distance(known.split(' ')[0], word) <= word.length / 4);
}

/** Whether a faulty line was surely meant for Dédale, and is no line of a README or of a program. */
function isSurelySlip(fault: Fault): boolean {
  if (fault.cause === 'bad-choice') return /^[a-z]{3,}$/i.test(fault.given) && fault.name !== 'goal';
  if (fault.cause === 'unknown-setting') return SETTING_NAMES.some((name) => distance(name, fault.name) < 2);
  if (fault.cause === 'unknown-parameter')
    return SETTING_NAMES.some((name) => name.startsWith(`${fault.name.split('.')[0]}.`));
  if (fault.cause === 'near-miss') return !/^(name|title|goal) /.test(fault.meant);
  return fault.cause !== 'not-a-poster';
}

export class Header {
  readonly report = new Report();
  settings: MazeSettings = DEFAULT_SETTINGS;
  readonly legend = new Map<string, Meaning>();
  /** Where each setting and symbol was last set. */
  readonly places = new Map<string, Span>();
  /** The symbols whose lines have had a message, and how grave it was. */
  private readonly refused = new Map<string, Severity>();
  /** Whether the text above the drawing may have been written for another program or its readers. */
  private readonly isForeign: boolean;

  constructor(isForeign: boolean) {
    this.isForeign = isForeign;
  }

  read({ line, text }: Pick<Line, 'line' | 'text'>): void {
    const start = text.slice(0, LONGEST_LINE);
    const column = text.search(/\S/) + 1;
    if (text[column - 1] === '#') {
      const reading = readPhrase(/^\s*#\s*=(.*)/.exec(start)?.[1] ?? '');
      if (!reading || 'fault' in reading || (line > 0 && isEveryday(reading))) return;
      return this.declare('#', reading, { line, column });
    }
    const [uncommented] = start.split(/^\s*(name|title)\b/i.test(text) ? COMMENT_AFTER_NAME : '#', 1);
    const place = { line, column, length: uncommented.trim().length };
    const image = readImageLine(start);
    if (image) return this.readImage(image.symbol, image.image, { ...place, length: image.length });
    const words = wordsOf(uncommented);
    const symbol = SYMBOL_LINE.exec(words);
    if (symbol) return this.readSymbol(symbol[1], symbol[2].trim(), symbol[3].toLowerCase(), start, place);
    const assignment = ASSIGNMENT.exec(words);
    if (assignment) return this.readAssignment(assignment[1], assignment[2], assignment[3], place);
    this.refuseMissingSign(words, place);
  }

  /** Reads lines that come from outside the file, and overrule it without a warning. */
  overrule(lines: readonly string[]): void {
    for (const text of lines) this.read({ line: 0, text });
  }

  /** Checks what only the whole header can tell. */
  finish(): void {
    const conflict = findConflict(this.settings.parameters);
    const place = this.places.get('protection.low') ?? this.places.get('protection.high');
    if (conflict) this.refuse(place ?? START_OF_FILE, conflict);
    for (const [symbol, severity] of this.refused) {
      if (!this.legend.has(symbol)) this.report.excuse(symbol, severity);
    }
  }

  private readImage(symbol: string, typed: string, place: Span): void {
    if (!takesImage(symbol)) {
      if (!/[\p{L}\d]/u.test(symbol)) return;
      // What is built in keeps its meaning, and all that may be said of it still holds.
      if (BUILT_IN.has(symbol)) return void this.refuse(place, { cause: 'not-a-poster', symbol });
      return this.refuseSymbol(symbol, place, { cause: 'not-a-poster', symbol });
    }
    const type = symbol === 'M' ? 'mark' : 'poster';
    const image = typed.replaceAll('\\', '/').replace(/^(\.\/)+/, '');
    if (isSafeImagePath(image)) return this.declare(symbolOf(symbol), { type, image }, place);
    this.refuse(place, { cause: 'image-elsewhere', image: typed });
    this.declare(symbolOf(symbol), { type }, place);
  }

  /** `phrase` is what follows the sign, without its case or its comment, and `text` the whole line. */
  private readSymbol(typed: string, sign: string, phrase: string, text: string, place: Span): void {
    const symbol = symbolOf(typed);
    const from = text.search(/\p{L}(?<=\S[\s=:]+.)/u);
    const reading = readPhrase(text.slice(from));
    const isKnown = WELL_KNOWN.test(typed) || BUILT_IN.has(typed);
    if (reading && !('fault' in reading)) {
      if (isEveryday(reading) && this.isRemark(typed, sign, place)) return;
      const isPiece = !isDrawnAnyway(phrase);
      // `A secret` and `- torch` are fair titles, but `K key red` and `W: warden` are slips.
      const isTitle = (isKnown && !/[sef]/i.test(typed)) || (!sign && typed.toUpperCase() === 'A');
      if (sign !== '=') {
        const meant = `${typed} = ${phraseOf(reading.type, reading)}`;
        if (isPiece && !isTitle) this.refuseSymbol(symbol, place, { cause: 'near-miss', meant });
      } else if (isPiece && typed.length > 1 && !isKnown)
        this.refuseSymbol(symbol, place, { cause: 'wide-symbol', symbol: typed });
      else this.declare(symbol, reading, place);
      return;
    }
    const mayBeProse = isKnown || (this.isForeign && place.line > 0);
    const isLikely = (!isKnown || /[sef]/i.test(typed)) && resemblesPhrase(phrase);
    if (sign !== '=' || (mayBeProse && !isLikely && !reading?.isSure)) return;
    if (!reading) return this.refuseSymbol(symbol, place, { cause: 'bad-meaning', phrase });
    const { start, end } = reading.word;
    this.refuseSymbol(symbol, { ...place, column: from + start + 1, length: end - start }, reading.fault);
  }

  /** Whether a line with an everyday word only explains the drawing, as `T = exit` does, or `2 = door` above a plain maze. */
  private isRemark(typed: string, sign: string, { line }: Span): boolean {
    if (sign !== '=' || /^[CT]$/.test(typed)) return true;
    const isCustomary = (WELL_KNOWN.test(typed) && !/[sef]/i.test(typed)) || BUILT_IN.has(typed);
    return this.isForeign && line > 0 && (isCustomary || typed.length > 1);
  }

  private readAssignment(typed: string, sign: string, value: string, place: Span): void {
    const like = settingLike(typed);
    if (sign === ':' || typed.includes(' '))
      return like ? this.refuseNearMiss(like, value, place) : undefined;
    const name = like?.toLowerCase() === typed.toLowerCase() ? like : typed;
    const change = readSetting(name, value.replace(/^"(.*)"$/, '$1'));
    if ('cause' in change) return void this.refuse(place, change);
    this.notePlace(name === 'title' ? 'name' : name, place);
    const parameters = { ...this.settings.parameters, ...change.parameters };
    this.settings = { ...this.settings, ...change, parameters };
  }

  /** `theme forge` and `guardian.health 60` lack their sign, while `Theme park` is a title. */
  private refuseMissingSign(words: string, place: Span): void {
    const [, typed, value] = /^(.{2,60}) (\S+)$/.exec(words) ?? [];
    const like = typed && settingLike(typed);
    if (!like || like === 'name' || like === 'title') return;
    if (typed.includes('.') || isValid(like, value)) this.refuseNearMiss(like, value, place);
  }

  private refuseNearMiss(name: string, value: string, place: Span): void {
    // `Populate: yes` is a slip, while `Populate: with monsters` is a remark.
    if (name === 'populate' && !isValid(name, value)) return;
    this.refuse(place, { cause: 'near-miss', meant: `${name} = ${value}` });
  }

  private refuseSymbol(symbol: string, place: Span, fault: Fault): void {
    if (this.refuse(place, fault) && this.refused.get(symbol) !== 'error')
      this.refused.set(symbol, CAUSES[fault.cause].severity);
  }

  /** Returns whether the fault was reported. */
  private refuse(place: Span, fault: Fault): boolean {
    if (this.isForeign && place.line > 0 && !isSurelySlip(fault)) return false;
    this.report.add(place.line > 0 ? place : START_OF_FILE, fault);
    return true;
  }

  private declare(symbol: string, meaning: Meaning, place: Span): void {
    this.notePlace(symbol, place);
    this.legend.set(symbol, meaning);
  }

  private notePlace(name: string, place: Span): void {
    const earlier = this.places.get(name);
    if (earlier && place.line > 0)
      this.report.add(place, { cause: 'repeated', name, earlierLine: earlier.line });
    this.places.set(name, place);
  }
}

/** Reads one line as a header of its own: the setting or the symbol that it sets, or what is wrong with it. */
export function readAlone(text: string): { header: Header; name?: string; fault?: Fault } {
  const header = new Header(false);
  header.read({ line: 1, text });
  return { header, name: [...header.places.keys()][0], fault: header.report.list()[0] };
}

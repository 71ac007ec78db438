// The exchange that gives a body the values that its track has at some tick. A field that the track lacks is left alone.
import { angleBetween, distance, lerp, median } from '../../core/math.ts';
import type { Place } from '../rules/agents/mind.ts';
import type { Body } from '../rules/body.ts';
import { type Exchange, type Fields, SCALE } from './fields.ts';
import { isWalk, placeIn } from './routes.ts';
import { ENDLESS, type Track } from './track.ts';

/** A gap is long at so many times the track's usual one, which counts as at least so many ticks. */
const [LONG_GAP, LEAST_GAP] = [5, 9];

export class Poser implements Exchange {
  private readonly track: Track;
  private readonly words: readonly string[];
  private readonly columns: ReadonlyMap<string, number>;
  private tick = 0;
  /** The rows on each side of that tick, and its share of the way from one to the other. */
  private before = 0;
  private after = 0;
  private share = 0;
  private usualGap: number | undefined;

  constructor(track: Track, words: readonly string[]) {
    this.track = track;
    this.words = words;
    this.columns = new Map(track.fields.map((name, index) => [name, index + 1]));
  }

  pose<Subject>(subject: Subject, fields: Fields<Subject>, tick: number): void {
    const { track } = this;
    const before = (this.before = track.rowAt(tick));
    const after = (this.after = Math.min(before + 1, track.rows - 1));
    const span = track.tickAt(after) - track.tickAt(before);
    const isBlended = span > 0 && isWalk(distance(placeIn(track, before), placeIn(track, after)), span);
    this.share = isBlended ? Math.max(0, tick - track.tickAt(before)) / span : 0;
    this.tick = tick;
    fields(subject, this);
  }

  /** Whether the latest pose lay among samples, and not in a long gap between them. */
  isCovered(): boolean {
    const { track } = this;
    const gapAfter = (row: number): number => track.tickAt(row + 1) - track.tickAt(row);
    this.usualGap ??=
      track.rows > 1 ? median(Array.from({ length: track.rows - 1 }, (_, row) => gapAfter(row))) : 0;
    return Math.abs(this.tick - track.tickAt(this.before)) <= LONG_GAP * Math.max(this.usualGap, LEAST_GAP);
  }

  held(name: string, value: number, scale = 1, row = this.before): number {
    const column = this.columns.get(name);
    if (column === undefined) return value;
    const stored = this.track.values[row * this.track.width + column];
    return stored === ENDLESS && scale === 1 ? Infinity : stored / scale;
  }

  smooth(name: string, value: number, scale: number): number {
    return lerp(this.held(name, value, scale), this.held(name, value, scale, this.after), this.share);
  }

  angle(name: string, value: number, scale: number): number {
    const from = this.held(name, value, scale);
    return from + angleBetween(from, this.held(name, value, scale, this.after)) * this.share;
  }

  moment(name: string, tick: number): number {
    const next = this.held(name, tick, 1, this.after);
    return next <= this.tick ? next : this.held(name, tick);
  }

  flag(name: string, value: boolean): boolean {
    return this.held(name, Number(value)) === 1;
  }

  word<Word extends string>(name: string, value: Word, known?: readonly Word[]): Word {
    const word = this.words[this.held(name, -1)] as Word | undefined;
    return word === undefined || known?.includes(word) === false ? value : word;
  }

  named(x: string, y: string): Place | undefined {
    const place = { x: this.held(x, 0, SCALE.named), y: this.held(y, 0, SCALE.named) };
    return place.x === 0 && place.y === 0 ? undefined : place;
  }

  health({ stock }: Body): number {
    return this.held('health', 1, 1000) * stock;
  }

  underWay<Act extends { startedAt: number; endsAt: number }>(
    name: string,
    act: Act | undefined,
  ): Act | undefined {
    const isGivenUp =
      act && this.track.tickAt(this.before) >= act.startedAt && this.held(name, act.endsAt) !== act.endsAt;
    return isGivenUp ? undefined : act;
  }
}

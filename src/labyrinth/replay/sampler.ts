// The exchange that takes samples. It changes nothing: every value goes back as it came.
import type { Place } from '../rules/agents/mind.ts';
import type { Body } from '../rules/body.ts';
import { type Exchange, type Fields, SCALE } from './fields.ts';
import { ENDLESS, Track } from './track.ts';

/** The most texts that a replay holds, and their length. A mind may say anything of itself. */
export const WORDS = { most: 1000, longest: 60 } as const;

export class Sampler implements Exchange {
  readonly words = [''];
  private readonly ranks = new Map([['', 0]]);
  private values: Int32Array = new Int32Array();
  private at = 0;
  /** While this is set, it gathers the fields' names. */
  private names: string[] | undefined;

  /** An empty track for a subject's fields. */
  trackFor<Subject>(subject: Subject, fields: Fields<Subject>): Track {
    const names: string[] = (this.names = []);
    fields(subject, this);
    this.names = undefined;
    return new Track(names);
  }

  sample<Subject>(track: Track, tick: number, subject: Subject, fields: Fields<Subject>): void {
    this.at = track.append(tick);
    this.values = track.values;
    fields(subject, this);
  }

  held(name: string, value: number, scale = 1): number {
    this.put(name, Math.floor(Math.min(ENDLESS, value * scale) + 0.5));
    return value;
  }

  smooth(name: string, value: number, scale: number): number {
    return this.held(name, value, scale);
  }

  angle(name: string, value: number, scale: number): number {
    return this.held(name, value, scale);
  }

  moment(name: string, tick: number): number {
    this.put(name, tick);
    return tick;
  }

  flag(name: string, value: boolean): boolean {
    this.put(name, value ? 1 : 0);
    return value;
  }

  word<Word extends string>(name: string, value: Word): Word {
    this.put(name, this.ranks.get(value) ?? this.learn(value));
    return value;
  }

  named(x: string, y: string, place: Place | undefined): Place | undefined {
    // Rounded down, so that it stays in its cell.
    this.put(x, place ? Math.floor(place.x * SCALE.named) : 0);
    this.put(y, place ? Math.floor(place.y * SCALE.named) : 0);
    return place;
  }

  health({ health, stock }: Body): number {
    this.put('health', Math.ceil((1000 * health) / stock));
    return health;
  }

  underWay<Act extends { endsAt: number }>(name: string, act: Act | undefined): Act | undefined {
    this.put(name, act ? act.endsAt : 0);
    return act;
  }

  private put(name: string, value: number): void {
    if (this.names) this.names.push(name);
    else this.values[this.at++] = value;
  }

  private learn(word: string): number {
    if (this.words.length === WORDS.most) return 0;
    this.ranks.set(word, this.words.length);
    return this.words.push(word.slice(0, WORDS.longest)) - 1;
  }
}

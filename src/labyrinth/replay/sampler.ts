// The exchange that takes samples. It changes nothing: every value goes back as it came.
import type { Place } from '../rules/agents/mind.ts';
import type { Body } from '../rules/body.ts';
import { type Exchange, type Fields, SCALE } from './fields.ts';
import { ENDLESS, Track } from './track.ts';

/** The most texts that a replay holds, and their length. A mind may say anything of itself. */
export const WORDS = { most: 1000, longest: 60 } as const;

/** Room for the fields of any one sample. */
const MOST_FIELDS = 256;

export class Sampler implements Exchange {
  readonly words = [''];
  private readonly ranks = new Map([['', 0]]);
  /** The sample in hand, not yet rounded. Each method does so little that an engine builds it into its caller. */
  private readonly row = new Float64Array(MOST_FIELDS);
  private at = 0;

  sample<Subject>(track: Track, tick: number, subject: Subject, fields: Fields<Subject>): void {
    this.at = 0;
    fields(subject, this);
    const first = track.append(tick);
    const { row, at: count } = this;
    const { values } = track;
    for (let field = 0; field < count; field++)
      values[first + field] = row[field] < ENDLESS ? Math.floor(row[field] + 0.5) : ENDLESS;
  }

  held(name: string, value: number, scale = 1): number {
    this.put(name, value * scale);
    return value;
  }

  smooth(name: string, value: number, scale: number): number {
    this.put(name, value * scale);
    return value;
  }

  angle(name: string, value: number, scale: number): number {
    this.put(name, value * scale);
    return value;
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

  protected put(_name: string, value: number): void {
    this.row[this.at++] = value;
  }

  private learn(word: string): number {
    if (this.words.length === WORDS.most) return 0;
    this.ranks.set(word, this.words.length);
    return this.words.push(word.slice(0, WORDS.longest)) - 1;
  }
}

/** Takes down the fields' names in place of their values. */
class Namer extends Sampler {
  readonly names: string[] = [];

  protected override put(name: string): void {
    this.names.push(name);
  }
}

const NAMES = new Map<unknown, readonly string[]>();

/** An empty track for a subject's fields. */
export function trackFor<Subject>(subject: Subject, fields: Fields<Subject>): Track {
  if (!NAMES.has(fields)) {
    const namer = new Namer();
    fields(subject, namer);
    NAMES.set(fields, namer.names);
  }
  return new Track(NAMES.get(fields) ?? []);
}

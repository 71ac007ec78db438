// Takes a sample of a body into its track, and poses a body as its track has it at any tick.
import { angleBetween, length, lerp } from '../../core/math.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import type { Field, Fields } from './fields.ts';
import type { Track } from './track.ts';

/** Stands for this number and any greater, such as endless bolts. */
const ENDLESS = 2 ** 30;
/** No body goes faster than this many cells a second. */
const FASTEST = 13;
/** The most texts that a replay holds, and their length. A mind may say anything of itself. */
export const WORDS = { most: 1000, longest: 60 } as const;

/** A number's value at a tick, which is a share of the way from one sample to the next. */
const BETWEEN = {
  smooth: lerp,
  angle: (from, to, share) => from + angleBetween(from, to) * share,
  moment: (from, to, _share, tick) => (to <= tick ? to : from),
  held: (from) => from,
} satisfies Record<string, (from: number, to: number, share: number, tick: number) => number>;

/** Whether so many cells in so many ticks could have been walked, and were no leap. */
export const isWalk = (cells: number, ticks: number): boolean => cells < 0.5 + FASTEST * ticks * TICK_SECONDS;

export class Vocabulary {
  readonly words = [''];
  private readonly ranks = new Map([['', 0]]);

  rankOf(word: string): number {
    let rank = this.ranks.get(word);
    if (rank !== undefined || this.words.length === WORDS.most) return rank ?? 0;
    rank = this.words.push(word.slice(0, WORDS.longest)) - 1;
    this.ranks.set(word, rank);
    return rank;
  }
}

/** `fields` are those that the track was made with, in order. */
export function sample<Subject>(
  track: Track,
  tick: number,
  subject: Subject,
  fields: readonly Field<Subject>[],
  vocabulary: Vocabulary,
): void {
  let at = track.append(tick);
  const { values } = track;
  for (const field of fields) {
    const value = field.get(subject);
    values[at++] =
      typeof value === 'string'
        ? vocabulary.rankOf(value)
        : Math.min(ENDLESS, Math.round(Number(value) * field.scale));
  }
}

/** A field that the track lacks, or that this release does not know, is left as it is. */
export function pose<Subject>(
  track: Track,
  tick: number,
  subject: Subject,
  fields: Fields<Subject>,
  words: readonly string[],
): void {
  const { values, width } = track;
  const row = track.rowAt(tick);
  const [before, after] = [row * width, Math.min(row + 1, track.rows - 1) * width];
  const span = values[after] - values[before];
  const moved = (name: string): number => {
    const column = track.fields.indexOf(name) + 1;
    return (values[after + column] - values[before + column]) / fields[name].scale;
  };
  const isBlended = span > 0 && isWalk(length(moved('x'), moved('y')), span);
  const share = isBlended ? Math.max(0, tick - values[before]) / span : 0;

  track.fields.forEach((name, index) => {
    if (!Object.hasOwn(fields, name)) return;
    const field = fields[name];
    const [early, late] = [values[before + index + 1], values[after + index + 1]];
    if (field.style === 'word') field.set(subject, words[early] ?? '', values[before]);
    else if (field.style === 'flag') field.set(subject, early === 1, values[before]);
    else {
      const [from, to] = [early === ENDLESS ? Infinity : early / field.scale, late / field.scale];
      field.set(subject, BETWEEN[field.style](from, to, share, tick), values[before]);
    }
  });
}

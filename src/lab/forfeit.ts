// What stops a game when an agent breaks a rule of the lab.

export interface Offence {
  readonly file: string;
  readonly line?: number;
  /** What the agent did, as a predicate: "wrote too many notes". */
  readonly cause: string;
  /** Whose mind it was, such as "the hunter" or "guardian 3", and in which game, once one has begun. */
  readonly body?: string;
  readonly seconds?: number;
  readonly seed?: number;
}

const LONGEST_CAUSE = 400;

/** Its message stands alone: `mine.js:4: the hunter threw TypeError: … (at 1.2 s, seed 7)`. */
export class Forfeit extends Error {
  readonly offence: Offence;

  constructor(offence: Offence) {
    const { file, line, body = 'the file', cause, seconds, seed } = offence;
    const place = line === undefined ? file : `${file}:${line}`;
    const said = cause.length > LONGEST_CAUSE ? `${cause.slice(0, LONGEST_CAUSE)}…` : cause;
    const game = seed === undefined ? '' : ` (at ${(seconds ?? 0).toFixed(1)} s, seed ${seed})`;
    super(`${place}: ${body} ${said}${game}`);
    this.offence = offence;
  }
}

// What stops a game when an agent breaks a rule of the lab, and the words for it.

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

/** A rule that the code of an agent has broken, whatever it went on to throw. The stack tells where. */
export class Breach extends Error {}

/** What QuickJS and V8 say of a write to a frozen object. */
const FROZEN = /read.only|not extensible|(?:could not|cannot) delete property|no setter|only a getter/i;
const NO_CLOCK = /\b(?:Date|performance|setTimeout|setInterval)\b.* is not defined/;
const NO_SYSTEM = /\b(?:require|process|fetch|window|document|module|exports)\b.* is not defined/;

const RECURSED = 'recursed too deeply, and overflowed the stack';

function causeOf({ name, message }: Pick<Error, 'name' | 'message'>): string {
  if (/stack overflow|call stack size|too much recursion/i.test(message)) return RECURSED;
  const thrown = `threw ${[name, message].filter(Boolean).join(': ')}`;
  if (name === 'TypeError' && FROZEN.test(message))
    return `tried to change a read-only value (${message}): a const, or else the kit or the senses, which must be copied before they are changed or sorted`;
  if (message === 'not a function') return `${thrown}; check its name, and that this side's kit has it`;
  if (name !== 'ReferenceError') return thrown;
  if (NO_CLOCK.test(message)) return `${thrown}; an agent has no clock but senses.time`;
  return NO_SYSTEM.test(message)
    ? `${thrown}; an agent is an ES module that can import nothing, and has no files or network`
    : thrown;
}

/** The cause, and the innermost line of `file`, of whatever came out of an agent's code. */
export function offenceOf(thrown: unknown, file: string): Offence {
  if (thrown instanceof Forfeit) return thrown.offence;
  const error = Object(thrown) as Partial<Error>;
  const frames = String(error.stack).split('\n');
  const opening = `${file.replace(/.*[\\/]/, '')}:`;
  const frame = frames.find((each) => /^\s+at /.test(each) && each.includes(opening));
  const line = frame ? parseInt(frame.slice(frame.lastIndexOf(opening) + opening.length)) : NaN;
  const { name = '', message = String(thrown) } = error;
  const cause = thrown instanceof Breach ? message : causeOf({ name, message });
  return { file, line: line || undefined, cause };
}

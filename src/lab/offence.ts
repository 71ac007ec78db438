// Finds the cause and the line of whatever an agent's code has thrown.
import { Forfeit, type Offence } from './forfeit.ts';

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

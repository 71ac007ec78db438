// What the two commands share: arguments, printing, errors and exit codes.
import { fstatSync, writeSync } from 'node:fs';
import { getSystemErrorMap, parseArgs, type ParseArgsConfig } from 'node:util';
import { printable } from '../printable.ts';
import { didYouMean } from '../words/suggestions.ts';

/** A shell gives 130 for a command that Ctrl+C has ended. */
export const EXIT = { done: 0, badMaze: 1, wrongCall: 2, interrupted: 130 } as const;

/** A wrong call or an unreadable file. It is printed as one line, with no stack. */
export class CallError extends Error {}

/** Runs a command, and ends the process with the code that it returns. */
export async function runCommand(name: string, command: () => Promise<number>): Promise<void> {
  try {
    process.exitCode = await command();
  } catch (error) {
    if (!(error instanceof CallError)) throw error;
    printAside(`${name}: ${error.message}`);
    process.exitCode = EXIT.wrongCall;
  }
}

export function readArguments<Options extends ParseArgsConfig['options']>(
  args: string[],
  options: Options,
  mostFiles: number,
): ReturnType<typeof parseArgs<{ options: Options; allowPositionals: true }>> {
  try {
    const parsed = parseArgs({ args, options, allowPositionals: true });
    const extra = parsed.positionals.at(mostFiles);
    if (extra === undefined) return parsed;
    throw new Error(`Unexpected argument '${extra}'`);
  } catch (error) {
    const [fault] = (error as Error).message.split(/\.\s/);
    const unknown = /^Unknown option '(--.+)'/.exec(fault)?.[1];
    const guess =
      unknown &&
      didYouMean(
        unknown,
        Object.keys(options ?? {}).map((name) => `--${name}`),
      );
    throw new CallError(`${fault}; ${guess ? guess.en : 'see --help'}`);
  }
}

/** The system's words for a failed call, such as "no such file or directory". */
export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** Where `work` fails, so does the call, with `failure` and the system's words for the cause. */
export function attempt<Result>(failure: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof CallError ? error : new CallError(`${failure}: ${causeOf(error)}`);
  }
}

/** A path as it must be typed in a command. */
export const asTyped = (path: string): string => (/^[\w./=,-]+$/.test(path) ? path : `"${path}"`);

const STDOUT = 1;
const STDERR = 2;

function terminalAt(descriptor: number): NodeJS.WriteStream | undefined {
  if (!fstatSync(descriptor).isCharacterDevice()) return undefined;
  const stream = descriptor === STDOUT ? process.stdout : process.stderr;
  return stream.isTTY ? stream : undefined;
}

/** Only a terminal needs Node's streams, which take longer to load than a maze takes to compile. */
function writeTo(descriptor: number, text: string): void {
  const terminal = terminalAt(descriptor);
  if (terminal) return void terminal.write(text);
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length;) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // A reader that has seen enough, such as `head`, is no fault. One that is slow is waited for.
      if (code === 'EPIPE' || (descriptor === STDERR && code !== 'EAGAIN')) return;
      if (code !== 'EAGAIN') throw new CallError(`cannot write the output: ${causeOf(error)}`);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

export const print = (text: string): void => writeTo(STDOUT, text);
export const printError = (text: string): void => writeTo(STDERR, text);

/** One line on standard error, which may hold anyone's text. */
export const printAside = (line: string): void => printError(`${printable(line)}\n`);

export const errorsHaveColours = (): boolean => terminalAt(STDERR)?.hasColors() ?? false;

/** Prints many small pieces in few writes. */
export function printAll(pieces: Iterable<string>): void {
  let pending = '';
  for (const piece of pieces) {
    pending += piece;
    if (pending.length < 1 << 16) continue;
    print(pending);
    pending = '';
  }
  print(pending);
}

// What the two commands share: reading arguments and files, printing diagnostics, and exit codes.
import { createReadStream, fstatSync, readFileSync, statSync, writeSync } from 'node:fs';
import { getSystemErrorMap, parseArgs, styleText, type ParseArgsConfig } from 'node:util';
import type { Diagnostic } from '../diagnostic.ts';
import { type Audience, explain } from '../explain.ts';
import { formatDiagnostics, type Paint, printable } from '../format-diagnostics.ts';
import { LIMITS } from '../maze.ts';
import { faultOfLegendLine } from '../offers.ts';
import { OPENING_BYTES, sizeLimitOf } from '../read.ts';
import { didYouMean } from '../words/suggestions.ts';

export const EXIT = { done: 0, badMaze: 1, wrongCall: 2 } as const;

/** The commands speak English, whatever the system's language. */
export const AUDIENCE: Audience = { language: 'en', reader: 'command' };

/** A wrong call or an unreadable file. It is printed as one line, with no stack. */
export class CallError extends Error {}

/** Runs a command, and ends the process with the code that it returns. */
export async function runCommand(name: string, command: () => Promise<number>): Promise<void> {
  try {
    process.exitCode = await command();
  } catch (error) {
    if (!(error instanceof CallError)) throw error;
    printError(`${name}: ${printable(error.message)}\n`);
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

/** The lines of `--legend`, once each is known to be one. */
export function checkLegend(lines: readonly string[] = []): readonly string[] {
  for (const line of lines) {
    const fault = faultOfLegendLine(line);
    if (!fault) continue;
    const { message, help } = explain(fault, AUDIENCE);
    throw new CallError(`--legend: ${message}; ${help}`);
  }
  return lines;
}

/** The system's words for a failed call, such as "no such file or directory". */
export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** A file's bytes, or standard input's. It stops once past the limit, which is enough to refuse it. */
export async function readInput(path: string | undefined): Promise<Uint8Array> {
  try {
    const stats = path === undefined ? undefined : statSync(path);
    if (path !== undefined && stats?.isFile() && stats.size <= LIMITS.bytes) return readFileSync(path);
    const chunks: Buffer[] = [];
    let size = 0;
    let limit: number | undefined;
    const stream = path === undefined ? process.stdin : createReadStream(path, { highWaterMark: 1 << 20 });
    for await (const chunk of stream) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > LIMITS.bytes && size > (limit ??= sizeLimitOf(Buffer.concat(chunks, OPENING_BYTES)))) break;
    }
    return Buffer.concat(chunks);
  } catch (error) {
    const isFolder = (error as NodeJS.ErrnoException).code === 'EISDIR';
    const cause = isFolder ? 'it is a folder; name one of its files' : causeOf(error);
    throw new CallError(`cannot read ${path ?? 'standard input'}: ${cause}`);
  }
}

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

const STYLES = {
  error: ['bold', 'red'],
  warning: ['bold', 'yellow'],
  place: ['bold'],
  help: ['cyan'],
} as const;
const colour: Paint = (role, text) => styleText([...STYLES[role]], text, { validateStream: false });

export function printDiagnostics(diagnostics: readonly Diagnostic[], name: string, text: string): void {
  if (diagnostics.length === 0) return;
  const paint = terminalAt(STDERR)?.hasColors() ? colour : undefined;
  printError(formatDiagnostics(diagnostics, { name, text }, { ...AUDIENCE, paint }));
}

// How the two commands read a file, and say what is wrong with a maze.
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { styleText } from 'node:util';
import type { Diagnostic } from '../diagnostic.ts';
import { type Audience, explain } from '../explain.ts';
import type { Fault } from '../faults.ts';
import { formatDiagnostics, type Paint } from '../format-diagnostics.ts';
import { LIMITS } from '../maze.ts';
import { faultOfLegendLine } from '../offers.ts';
import { OPENING_BYTES, sizeLimitOf } from '../read.ts';
import { CallError, causeOf, errorsHaveColours, printError } from './terminal.ts';

/** The commands speak English, whatever the system's language. */
const AUDIENCE: Audience = { language: 'en', reader: 'command' };

export function badOption(option: string, fault: Fault): CallError {
  const { message, help } = explain(fault, AUDIENCE);
  return new CallError(`--${option}: ${message}; ${help}`);
}

/** The lines of `--legend`, once each is known to be one. */
export function checkLegend(lines: readonly string[] = []): readonly string[] {
  for (const line of lines) {
    const fault = faultOfLegendLine(line);
    if (fault) throw badOption('legend', fault);
  }
  return lines;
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

const STYLES = {
  error: ['bold', 'red'],
  warning: ['bold', 'yellow'],
  place: ['bold'],
  help: ['cyan'],
} as const;
const colour: Paint = (role, text) => styleText([...STYLES[role]], text, { validateStream: false });

export function printDiagnostics(diagnostics: readonly Diagnostic[], name: string, text: string): void {
  if (diagnostics.length === 0) return;
  const paint = errorsHaveColours() ? colour : undefined;
  printError(formatDiagnostics(diagnostics, { name, text }, { ...AUDIENCE, paint }));
}

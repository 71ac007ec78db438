// Opens a maze from the bytes of a file, whether it holds a drawing or compiled JSON.
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

import { type Compilation, compileMaze, type CompileOptions } from './compile.ts';
import { refusal } from './diagnostic.ts';
import { REPLAY_SIGNATURE } from './foreign.ts';
import { readJson } from './json/read.ts';
import { LIMITS } from './maze.ts';

/** UTF-8, or what the byte-order mark says. Unreadable bytes become U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8').decode(bytes);
}

/** Whether a text is meant as a compiled maze. A comment or a Markdown fence may come first. */
export function isJson(text: string): boolean {
  const opening = text
    .trimStart()
    .slice(0, 1000)
    .replace(/^[ \t]*(#|\/\/|```).*/gm, '');
  if (!/^\s*\{\s*("|\}|$)/.test(opening)) return false;
  // Another program's JSON, or an array of C, may hold the rows of a drawing.
  const holdsRows = /\[\s*\[\s*[\d"t-]|[[{]\s*"[^"\n]{3,}"\s*,/.test(opening);
  return !holdsRows || /"(format|hunter|treasure)"/.test(text);
}

/** Enough of a file's start to tell JSON from a drawing. */
export const OPENING_BYTES = 4096;

/** The most bytes that a file which opens with this text may have. */
export function sizeLimitOfText(opening: string): number {
  return isJson(opening) ? LIMITS.jsonBytes : LIMITS.bytes;
}

/** The same for a file that opens with these bytes. */
export function sizeLimitOf(opening: Uint8Array): number {
  return sizeLimitOfText(decodeText(opening.subarray(0, OPENING_BYTES)));
}

/** The same for a file that a player has chosen. One that cannot be read fails later, when it is. */
export async function sizeLimitOfFile(file: Blob): Promise<number> {
  const opening = file.slice(0, OPENING_BYTES).arrayBuffer();
  return sizeLimitOf(new Uint8Array(await opening.catch(() => new ArrayBuffer(0))));
}

/** Also returns the decoded text, which `formatDiagnostics` quotes. */
export function readMaze(bytes: Uint8Array, options?: CompileOptions): Compilation & { text: string } {
  if (decodeText(bytes.subarray(0, REPLAY_SIGNATURE.length)) === REPLAY_SIGNATURE)
    return { ...refusal({ cause: 'foreign-file', kind: 'replay' }), text: '' };
  if (bytes.length > LIMITS.bytes && bytes.length > sizeLimitOf(bytes))
    return { ...refusal({ cause: 'large-file', limit: sizeLimitOf(bytes) }), text: '' };
  const text = decodeText(bytes);
  return { ...(isJson(text) ? readJson(text) : compileMaze(text, options)), text };
}

// Opens a maze from the bytes of a file, whether it holds a drawing or compiled JSON.
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

import { type Compilation, compileMaze, type CompileOptions } from './compile.ts';
import { Report } from './diagnostic.ts';
import { readJson } from './json/read.ts';
import { refuseFileSize } from './limits.ts';
import { LIMITS } from './maze.ts';

/** UTF-8, or what the byte-order mark says. Unreadable bytes become U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8').decode(bytes);
}

/** A comment or a Markdown fence may come first: that is still no drawing. */
export function isJson(text: string): boolean {
  const opening = text
    .trimStart()
    .slice(0, 1000)
    .replace(/^[ \t]*(#|\/\/|```).*/gm, '');
  return /^\s*\{\s*("|\}|$)/.test(opening);
}

/** Also returns the decoded text, which `formatDiagnostics` quotes. */
export function readMaze(
  bytes: Uint8Array,
  options?: CompileOptions,
): Compilation & { readonly text: string } {
  if (bytes.length > LIMITS.bytes) {
    const report = new Report();
    refuseFileSize(report);
    return { diagnostics: report.list(), text: '' };
  }
  const text = decodeText(bytes);
  return { ...(isJson(text) ? readJson(text) : compileMaze(text, options)), text };
}

// Turns a file or a text, as it came, into the drawing of a draft.
import { explain } from '../../../maze-compiler/explain.ts';
import { readJson } from '../../../maze-compiler/json/read.ts';
import { decodeText, isJson, sizeLimitOfFile, sizeLimitOfText } from '../../../maze-compiler/read.ts';
import { isReplayFile } from '../../labyrinth/replay/signature.ts';
import { fill, language, type Phrase } from '../../platform/language.ts';
import { writeText } from '../maze/write-text.ts';
import { WORDS } from '../words.ts';

/** The drawing that some maze text or JSON comes to, or else why there is none. */
export function drawingOf(name: string, text: string): string | Phrase {
  if (text.length > sizeLimitOfText(text)) return fill(WORDS.fileTooLarge, { name });
  if (text.includes('\0')) return fill(WORDS.notText, { name });
  if (!isJson(text)) return text;
  const { maze, diagnostics } = readJson(text);
  if (maze) return writeText(maze) ?? WORDS.tooRichForText;
  const { message } = explain(diagnostics[0], { language: language.value, reader: 'page' });
  return fill(WORDS.badJson, { name, fault: message });
}

export async function readDrawing(file: File): Promise<string | Phrase> {
  if (await isReplayFile(file)) return fill(WORDS.isReplay, { name: file.name });
  if (file.size > (await sizeLimitOfFile(file))) return fill(WORDS.fileTooLarge, { name: file.name });
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return fill(WORDS.notText, { name: file.name });
  return drawingOf(file.name, decodeText(new Uint8Array(bytes)));
}

// Reads and writes the header line that gives a symbol its image, such as `a art/bull.jpg`. Files
// have `#` in their names, so here it does not always start a comment.
import { IMAGE_EXTENSIONS } from '../image-path.ts';
import { isEveryday } from './legend.ts';
import { readPhrase } from './phrase.ts';

interface ImageLine {
  readonly symbol: string;
  readonly image: string;
  /** How many characters of the line a message should underline. */
  readonly length: number;
}

const SIGN = '(?: ?[=:] ?| )';
const EXTENSION = `\\.(?:${IMAGE_EXTENSIONS})`;
const BARE = new RegExp(`^(\\S)${SIGN}"?(.+?${EXTENSION})"?(?:[ #]|$)`, 'i');
const QUOTED = new RegExp(`^(\\S)${SIGN}"([^"]+${EXTENSION})"(?:[ #]|$)`, 'i');
/** A `#` before a blank or a sentence, or one that puts a whole name out of use. */
const SURE_COMMENT = /#(?=\s)|(?<=\s)#(?=\p{L}+\s)|#(?!\d)(?<=^\s*\S[\s=:]+#)/u;

export const takesImage = (symbol: string): boolean => /[\p{Ll}M]/u.test(symbol);

/** With single, plain spaces. */
export const wordsOf = (text: string): string => text.trim().replace(/\s+/g, ' ');

function match(pattern: RegExp, uncommented: string): ImageLine | undefined {
  const found = pattern.exec(wordsOf(uncommented));
  return found ? { symbol: found[1], image: found[2], length: uncommented.trim().length } : undefined;
}

/** A name runs on past a `#` only between quotes, or where the line would mean nothing without it. */
export function readImageLine(text: string): ImageLine | undefined {
  if (!/^\s*\S[\s=:]/.test(text)) return undefined;
  const [start] = text.split('#', 1);
  const plain = match(BARE, start);
  if (plain && !/["'“„«‘]/.test(start)) return plain;
  const reading = readPhrase(text.replace(/^\s*\S\s*[=:]?/, ''));
  // A note may speak of an image, and so may a comment.
  if (reading && ('fault' in reading ? reading.word.quotes : !isEveryday(reading))) return undefined;
  if (!takesImage(text.trimStart().charAt(0))) return plain;
  return match(QUOTED, text) ?? plain ?? match(BARE, text.split(SURE_COMMENT, 1)[0]);
}

/** The line that declares `image`, which is a maze's own name for one or comes from `imageNameOf`. */
export function writeImageLine(symbol: string, image: string): string {
  const bare = `${symbol} = ${image}`;
  return image.includes('#') || readImageLine(bare)?.image !== image ? `${symbol} = "${image}"` : bare;
}

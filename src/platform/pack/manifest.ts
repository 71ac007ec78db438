// `pack.txt`: the words of a pack and of its mazes. docs/packs.md describes the format.
import { linesOf } from '../../../maze-compiler/text/lines.ts';
import { RANKS } from '../game.ts';

export const MANIFEST = 'pack.txt';
/** It rises only when an older version of the game would misread a pack. */
export const PACK_FORMAT = 1;

const MAZE_KEYS = ['name', 'name.fr', 'about', 'about.fr'] as const;
const EPILOGUES = RANKS.flatMap((rank) => [`ending.${rank}`, `ending.${rank}.fr`] as const);
const PACK_KEYS = [...MAZE_KEYS, 'author', 'ending', 'ending.fr', ...EPILOGUES] as const;

/** An `about` or an `ending` may have several lines. */
export type MazeWords = Partial<Record<(typeof MAZE_KEYS)[number], string>>;
export type PackWords = Partial<Record<(typeof PACK_KEYS)[number], string>>;

export interface Manifest {
  readonly format: number;
  readonly words: PackWords;
  /** By the file's name, as it was typed between brackets. */
  readonly sections: ReadonlyMap<string, MazeWords>;
  /** The lines that mean nothing, or that say a thing a second time. */
  readonly ignored: readonly { readonly line: number; readonly text: string }[];
}

const SECTION = /^\[(.+)\](?:\s+#.*)?$/;
/** A value runs to a comment, unless it is in quotes. `Room #3` has no comment. */
const ENTRY = /^([\w.]+) ?[=:] ?(?:["“«](.*)["”»]|(.*?))(?: #(?!\d).*)?$/;

export function readManifest(file: string): Manifest {
  const words: PackWords = {};
  const sections = new Map<string, MazeWords>();
  const ignored = [];
  let [format, current] = [PACK_FORMAT, words];
  for (const { line, text: typed } of linesOf(file.normalize().replaceAll('\0', ''))) {
    const text = typed.trim().replace(/[\t ]+|(?<![«!?:;])\u00A0(?![!?:;»])/g, ' ');
    if (text.startsWith('#')) continue;
    const section = SECTION.exec(text)?.[1].trim();
    const [, name = '', quoted, plain = ''] = ENTRY.exec(text) ?? [];
    const value = (quoted ?? plain).trim();
    const meant = name.toLowerCase().replace(/^title/, 'name');
    const key = (current === words ? PACK_KEYS : MAZE_KEYS).find((each) => each === meant);
    if (section) sections.set(section, (current = sections.get(section) ?? {}));
    else if (meant === 'format' && Number(value) >= 1) format = Number(value);
    else if (key && !current[key]) current[key] = value || undefined;
    else if (key && /^(about|ending)/.test(key)) current[key] += `\n${value}`;
    else ignored.push({ line, text });
  }
  return { format, words, sections, ignored };
}

function linesFor(words: PackWords): string[] {
  return Object.entries<string | undefined>(words).flatMap(([key, value = '']) => {
    const lines = /^(about|ending)/.test(key) ? value.trim().split('\n') : [value.replaceAll('\n', ' ')];
    return value.trim()
      ? lines.map((line) => `${key} = ${/#|^\s*["“«]/.test(line) ? `"${line}"` : line}`)
      : [];
  });
}

export function writeManifest({ words, sections }: Pick<Manifest, 'words' | 'sections'>): string {
  const mazes = [...sections].flatMap(([file, said]) => {
    const lines = linesFor(said);
    return lines.length > 0 ? ['', `[${file}]`, ...lines] : [];
  });
  return [`format = ${PACK_FORMAT}`, ...linesFor(words), ...mazes, ''].join('\n');
}

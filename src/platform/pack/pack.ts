// A pack as the game plays it: plain data, with an address for each file.
import type { Medal, Rank } from '../game.ts';
import type { Phrase } from '../language.ts';
import type { MazeWords, PackWords } from './manifest.ts';

export interface Pack {
  /** Results are saved under it. It opens with where the pack comes from: `campaign`, `kept`, `served` or `site`. */
  readonly id: string;
  readonly words: PackWords;
  /** In the order of play. */
  readonly mazes: readonly PackMaze[];
  readonly warnings: readonly Phrase[];
}

export interface PackMaze {
  /** Its progress and its records are saved under it. */
  readonly id: string;
  readonly path: string;
  readonly words: MazeWords;
  readonly url: string;
  /** The address of each image, under the name that the maze gives it. */
  readonly images: Readonly<Record<string, string>>;
  /** Those that can be earned in it. */
  readonly medals: readonly Medal[];
  /** It has errors, so play goes round it. */
  readonly isBroken: boolean;
}

export const CAMPAIGN_ID = 'campaign';

/** Whether it is the pack that `dedale FOLDER` serves. */
export const isServedPack = (id: string): boolean => id.startsWith('served-');

/** What is given in one language only stands for both. */
export function phraseIn(
  words: PackWords,
  key: 'name' | 'about' | 'ending' | `ending.${Rank}`,
): Phrase | undefined {
  const en = words[key] ?? words[`${key}.fr`];
  return en === undefined ? undefined : { en, fr: words[`${key}.fr`] ?? en };
}

export const nameOf = ({ id, words }: Pack | PackMaze): Phrase =>
  phraseIn(words, 'name') ?? { en: id, fr: id };

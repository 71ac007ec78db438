// The level files, bundled at build time, in the order of play.
import { type Level, readLevel } from './rules/level.ts';
import { LEVEL_WORDS, type LevelId } from './words.ts';

const FILES = import.meta.glob<string>('../../../assets/levels/*.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const LEVEL_IDS = Object.keys(LEVEL_WORDS) as LevelId[];

export function loadLevel(id: LevelId): Level {
  return readLevel(FILES[`../../../assets/levels/${id}.txt`], `${id}.txt`);
}

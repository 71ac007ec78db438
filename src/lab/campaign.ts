// The campaign's mazes, for the library's callers to play on.
import { byName, stemOf } from '../platform/pack/names.ts';

const FILES = import.meta.glob<string>(['../../assets/mazes/campaign/*.txt', '!**/pack.txt'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Each one's text, by its id, in the order of play. */
export const campaign: Readonly<Record<string, string>> = Object.fromEntries(
  Object.keys(FILES)
    .sort(byName)
    .map((path) => [stemOf(path), FILES[path]]),
);

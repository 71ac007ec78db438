// A short name for what a maze is, by which a ghost knows whether it is still in the maze that it ran.
import type { Maze } from '../../../maze-compiler/maze.ts';
import { digestOf } from '../../platform/digest.ts';

/** A change to these alters no race. */
const COSMETIC = new Set(['format', 'name', 'theme', 'par', 'posters', 'marks', 'hints', 'notes']);

/** With its keys sorted and its empty lists left out, so that a new kind of piece changes no other maze. */
function canonical(_key: string, value: unknown): unknown {
  if (Array.isArray(value)) return value.length > 0 ? value : undefined;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function fingerprintOf(maze: Maze): string {
  const played = Object.fromEntries(Object.entries(maze).filter(([key]) => !COSMETIC.has(key)));
  return digestOf(JSON.stringify(played, canonical)).slice(0, 8);
}

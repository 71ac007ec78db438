// Prints a maze as JSON, one row or thing to a line, so that the plan shows and a diff is small.
import type { Maze } from '../maze.ts';

function writeValue(value: unknown): string {
  if (!Array.isArray(value) || value.length === 0) return JSON.stringify(value);
  return `[\n    ${value.map((item) => JSON.stringify(item)).join(',\n    ')}\n  ]`;
}

export function writeJson(maze: Maze): string {
  const fields = Object.entries(maze).filter(([, value]) => value !== undefined);
  return `{\n${fields.map(([name, value]) => `  "${name}": ${writeValue(value)}`).join(',\n')}\n}\n`;
}

// Mazes to start from. A first visit opens on one that is small enough to grasp at a glance.
import { say } from '../../platform/language.ts';
import { WORDS } from '../words.ts';

const MAZE = `theme = palace
W = warden

+---------+---------+----------+
|         |         |          |
| C       |  G   X  +  ++  ++  |
|         +      X     +    +  |
|   X                    T     |
|   XX    +   +     +  +  W +  |
|         |   |     |  ++  ++  |
+---+  +--+---+  +--+          |
|                   +---*--+  ++
|  +   +   +   +    |          |
|                G  +     X    |
|  +   +   +   +          X    |
|H                  +          |
+-------------------+----------+
`;

export function starterMaze(): string {
  return `${say(WORDS.starterComment)}\n${MAZE}`;
}

/** Four walls, with the hunter and the treasure in opposite corners. */
export function emptyRoom(width: number, height: number): string {
  const edge = `+${'-'.repeat(width - 2)}+\n`;
  const row = (inside: string): string => `|${inside.padEnd(width - 2)}|\n`;
  return edge + row(' C') + row('').repeat(height - 4) + row('T '.padStart(width - 2)) + edge;
}

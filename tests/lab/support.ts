// What the lab's tests share: small mazes, and agents written in a line.
import { readFileSync } from 'node:fs';
import { playGame } from '../../src/lab/game.ts';
import { mazeOf } from '../maze-compiler/support.ts';

export const YARD = '+----------+\n|C       G |\n|   X      |\n|     G   T|\n+----------+\n';
/** It has nearly every piece. */
export const HEIST = readFileSync('assets/mazes/heist.txt', 'utf8');

/** A module whose `thought` is on line 4. */
export const agentText = (thought: string, side = 'hunter') =>
  `export function ${side}(kit) {\n  const kept = [];\n  return (senses) => {\n    ${thought}\n  };\n}\n`;

export const WALKER = agentText('return { goTo: senses.goal };');

export function playFile(text: string, { name = 'mine.js', side = 'hunter', trust = false, seed = 7 } = {}) {
  const minds =
    side === 'hunter' ? { hunter: { name, text } } : { hunter: 'rush' as const, guardians: { name, text } };
  return playGame({ maze: mazeOf(YARD), ...minds, trust }, seed, { wantsNotes: true });
}

// Reads a replay's file, and makes of it a level whose game is the viewer.
import { readReplay } from '../../labyrinth/replay/file.ts';
import { createViewer } from '../../labyrinth/viewer/game.tsx';
import type { Failure } from '../flow/flow.ts';
import type { Level } from '../flow/level.ts';
import type { PreparedLevel } from './prepare.ts';
import type { ServedMaze } from './served.ts';

export async function prepareReplay(
  level: Extract<Level, { kind: 'replay' }>,
  served: ServedMaze,
): Promise<PreparedLevel | Failure> {
  const file = await (level.file ?? served.loadReplay());
  const reading = await readReplay(file);
  if ('refusal' in reading) return { cause: 'refused', reason: reading.refusal };
  const game = createViewer({ ...level, ...reading, file });
  return { level, game, mode: game.modes[0] };
}

// How each piece looks, a row to a piece. The type check asks for a row for each of the compiler's.
import type { Maze } from '../../../../maze-compiler/maze.ts';
import { PIECE_NAMES, type PieceName, thingsOf } from '../../../../maze-compiler/things.ts';
import type { PickupKind } from '../../rules/things.ts';
import { GUARDIAN_LOOKS } from '../actors/guardian-looks.ts';
import { cabinet } from './cabinet.ts';
import { door } from './door.ts';
import { exit } from './exit.ts';
import type { PieceLook } from './look.ts';
import { PICKUPS } from './pickups.ts';
import { teleporter } from './teleporter.ts';
import { torch } from './torch.ts';
import { treasure } from './treasure.ts';

/** For what the masonry, the guardians' own looks or the HUD show. */
const ELSEWHERE: PieceLook = {};

const FIXED: Readonly<Record<Exclude<PieceName, PickupKind>, PieceLook>> = {
  floor: ELSEWHERE,
  wall: ELSEWHERE,
  cracked: ELSEWHERE,
  poster: ELSEWHERE,
  hunter: ELSEWHERE,
  guardian: ELSEWHERE,
  hint: ELSEWHERE,
  crate: ELSEWHERE,
  mark: ELSEWHERE,
  treasure,
  teleporter,
  door,
  cabinet,
  torch,
  exit,
  beat: ELSEWHERE,
  pause: ELSEWHERE,
  plainDoor: ELSEWHERE,
  gate: ELSEWHERE,
  lever: ELSEWHERE,
  plate: ELSEWHERE,
  grille: ELSEWHERE,
  jar: ELSEWHERE,
  spikes: ELSEWHERE,
  gravel: ELSEWHERE,
  carpet: ELSEWHERE,
  gong: ELSEWHERE,
  note: ELSEWHERE,
  shrine: ELSEWHERE,
};

export const PIECE_LOOKS: Readonly<Record<PieceName, PieceLook>> = { ...FIXED, ...PICKUPS };

export function piecesIn(maze: Maze): PieceName[] {
  return PIECE_NAMES.filter((name) => thingsOf(maze, name).length > 0 || PIECE_LOOKS[name].isImplied?.(maze));
}

/** The files of models that are for pieces and guardians that this maze lacks. It loads all others. */
export function needlessFiles(maze: Maze): Set<string> {
  const filesOf = (name: PieceName): readonly string[] => PIECE_LOOKS[name].files ?? [];
  const files = new Set(PIECE_NAMES.flatMap(filesOf));
  for (const { model } of Object.values(GUARDIAN_LOOKS)) files.add(model);
  for (const file of piecesIn(maze).flatMap(filesOf)) files.delete(file);
  for (const { kind } of maze.guardians) files.delete(GUARDIAN_LOOKS[kind].model);
  return files;
}

// How each piece looks, a row to a piece. The type check asks for a row for each of the compiler's.
import type { Maze } from '../../../../maze-compiler/maze.ts';
import { PIECE_NAMES, type PieceName, piecesWith, thingsOf } from '../../../../maze-compiler/things.ts';
import type { PickupKind } from '../../rules/things.ts';
import { GUARDIAN_LOOKS } from '../actors/guardian-looks.ts';
import type { BuiltPiece } from '../scenery/architecture.ts';
import { layMark } from '../scenery/pictures.ts';
import { beat, pause } from './beat.ts';
import { cabinet } from './cabinet.ts';
import { carpet } from './carpet.ts';
import { crate } from './crate.ts';
import { door } from './door.ts';
import { exit } from './exit.ts';
import { gate } from './gate.ts';
import { gong } from './gong.ts';
import { gravel } from './gravel.ts';
import { grille } from './grille.ts';
import { jar } from './jar.ts';
import { lever } from './lever.ts';
import type { PieceLook } from './look.ts';
import { note } from './note.ts';
import { PICKUPS } from './pickups.ts';
import { plainDoor } from './plain-door.ts';
import { plate } from './plate.ts';
import { shrine } from './shrine.ts';
import { spikes } from './spikes.ts';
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
  guardian: { files: ['belongings'] },
  hint: ELSEWHERE,
  crate,
  mark: { build: layMark, isInThemeAtlas: true },
  treasure,
  teleporter,
  door,
  cabinet,
  torch,
  exit,
  beat,
  pause,
  plainDoor,
  gate,
  lever,
  plate,
  grille,
  jar,
  spikes,
  gravel,
  carpet,
  gong,
  note,
  shrine,
};

export const PIECE_LOOKS: Readonly<Record<PieceName, PieceLook>> = { ...FIXED, ...PICKUPS };

export function piecesIn(maze: Maze): PieceName[] {
  return PIECE_NAMES.filter((name) => thingsOf(maze, name).length > 0 || PIECE_LOOKS[name].isImplied?.(maze));
}

export function builtPiecesIn(maze: Maze): BuiltPiece[] {
  const used = piecesIn(maze);
  return piecesWith('list')
    .map((name) => ({ name, look: PIECE_LOOKS[name] }))
    .filter(({ name, look }) => used.includes(name) && ('pave' in look || 'build' in look));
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

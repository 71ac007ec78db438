// Which medals a maze can give.
import type { Maze } from '../../maze-compiler/maze.ts';
import { type Medal, MEDALS } from '../platform/game.ts';

export function medalsOfferedBy({ par, guardians, secrets }: Maze): Medal[] {
  const offered = { par: par !== undefined, unseen: guardians.length > 0, secrets: secrets.length > 0 };
  return MEDALS.filter((medal) => offered[medal]);
}

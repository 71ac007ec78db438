// Stages the garrison among the pieces of a heist, with a hunter who cannot die.
//
//   > < v n  a sentinel at a post that faces east, west, south or north      G  one with no orders
//   h  a hound that faces west      z  a sleeper      . ,  a beat and a pause
import type { Parameters } from '../../../../maze-compiler/parameters.ts';
import type { Guardian } from '../../../../src/labyrinth/rules/guardians/guardian.ts';
import { heist } from '../pieces/heist.ts';
import { IMMORTAL, onEverySeed, type Scene } from '../scene.ts';

const LEGEND = `v = sentinel facing south
n = sentinel facing north
h = hound facing west
z = sentinel asleep
. = beat
, = pause
`;

export function stage(drawing: string, overrides: Partial<Parameters> = {}, header = '') {
  return heist(drawing, { ...IMMORTAL, ...overrides }, LEGEND + header);
}

export function onSeeds<Row extends unknown[]>(body: (...row: Row) => void) {
  return onEverySeed(body, 6);
}

export const evidenceIn = (play: Scene) =>
  play.events('garrison-stirred').flatMap(({ evidence }) => evidence ?? []);

export const actsOf = (play: Scene, guardian: Guardian) =>
  play.events('guardian-gestured').flatMap((event) => (event.guardian === guardian ? event.gesture.act : []));

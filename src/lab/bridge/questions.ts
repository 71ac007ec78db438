// What each function of a kit takes. The type check asks for a line here for each one in the rules.
import * as v from 'valibot';
import type { Maze } from '../../../maze-compiler/maze.ts';
import type { GuardianKit } from '../../labyrinth/rules/agents/guardian-mind.ts';
import type { HunterKit } from '../../labyrinth/rules/agents/hunter-mind.ts';
import type { Place } from '../../labyrinth/rules/agents/mind.ts';
import { between, check, listOf, odd, place, placeIn, type Schema } from './checks.ts';

type Question<Kit> = { [Name in keyof Kit]: Kit[Name] extends CallableFunction ? Name : never }[keyof Kit];

/** By question, and then by the name of each value that it takes, in order. */
export type Questions = Record<Question<HunterKit> | Question<GuardianKit>, Record<string, Schema<unknown>>>;

const MOST_PLACES = 100_000;
const toll = between(0, 1e9);

const limit = v.union(
  [
    between(0, Number.MAX_VALUE),
    v.pipe(
      v.literal(odd('Infinity')),
      v.transform(() => Infinity),
    ),
  ],
  'a number of cells',
);

/** `callBack` calls the function that came with the question. */
export function questionsAbout(
  maze: Pick<Maze, 'width' | 'height'>,
  callBack: (cell: Place) => unknown,
): Questions {
  const at = placeIn(maze);
  const places = listOf(at, MOST_PLACES);
  const tolls = v.pipe(
    v.literal(odd('a function'), 'a function'),
    v.transform(() => (cell: Place) => check(toll, callBack(cell), 'what toll returns')),
  );
  return {
    random: {},
    isClear: { a: at, b: at },
    path: { a: at, b: at, limit: v.nullish(limit, odd('Infinity')) },
    lightAt: { a: at },
    note: { text: v.string(), at: v.nullish(place) },
    around: { place: at, limit },
    route: { to: at, horizon: limit, toll: v.nullish(tolls) },
    isPause: { place: at },
    isPassable: { place: at },
    detour: { from: at, goals: places, avoid: places, limit },
    canStride: { a: at, b: at },
    outlooks: {},
    visitedAt: { place: at },
    jarsNear: { place: at, reach: v.pipe(limit, v.transform(Math.floor)) },
  };
}

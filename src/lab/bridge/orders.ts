// The orders that make sense, for each side. The type check asks for a line here for each order in the rules.
import * as v from 'valibot';
import { LIMITS, type Maze, WEAPONS } from '../../../maze-compiler/maze.ts';
import {
  type Call,
  type GuardianOrders,
  MIMES,
  REMARKS,
} from '../../labyrinth/rules/agents/guardian-mind.ts';
import type { HunterOrders } from '../../labyrinth/rules/agents/hunter-mind.ts';
import { DEED_NAMES } from '../../labyrinth/rules/hunter/hands.ts';
import {
  A_PLACE,
  angle,
  between,
  coordinate,
  flag,
  length,
  listOf,
  oneOf,
  place,
  placeIn,
  type Schema,
  text,
} from './checks.ts';

type Size = Pick<Maze, 'width' | 'height'>;

export const AN_ORDER = 'an object, such as { goTo: place }, or nothing';

/** The most characters in a shout or in the name of a behaviour, and the most places in a call. */
const LONGEST = { words: 200, via: 1000 } as const;

const pace = oneOf(['sneak', 'walk', 'run']);
const id = between(0, LIMITS.guardians);

function allOptional<Orders>(fields: { [Name in keyof Orders]-?: Schema<Orders[Name]> }): Schema<Orders> {
  const entries = Object.entries<Schema<unknown>>(fields).map(([name, field]) => [name, v.optional(field)]);
  return v.strictObject(Object.fromEntries(entries), AN_ORDER) as Schema<Orders>;
}

function hunter(maze: Size): Schema<HunterOrders> {
  return allOptional<HunterOrders>({
    goTo: placeIn(maze),
    pace,
    face: v.object(
      { x: coordinate, y: coordinate, z: v.optional(coordinate), id: v.optional(v.number()) },
      A_PLACE,
    ),
    fire: flag,
    use: v.union([flag, oneOf(DEED_NAMES)], `true, false or one of '${DEED_NAMES.join("', '")}'`),
    lean: between(-1, 1),
    throwAt: place,
    smoke: flag,
    weapon: oneOf(WEAPONS),
  });
}

function guardian(maze: Size): Schema<GuardianOrders> {
  const via = listOf(placeIn(maze), LONGEST.via);
  const call: Schema<Call> = v.strictObject(
    { front: angle, flanker: v.optional(id), via, isCharge: v.optional(flag) },
    'a call, or else a string of your own words',
  );
  return allOptional<GuardianOrders>({
    goTo: placeIn(maze),
    within: length,
    pace: v.union([pace, length], "'sneak', 'walk', 'run' or a number of cells a second"),
    face: place,
    heading: angle,
    fire: flag,
    use: flag,
    throwAt: placeIn(maze),
    mime: oneOf(MIMES),
    lamp: flag,
    sleep: flag,
    shout: v.union(
      [flag, text(LONGEST.words), call],
      `true, false, a call or a string of at most ${LONGEST.words} characters`,
    ),
    role: oneOf(['defend', 'hunt']),
    relax: oneOf(['calm', 'searching']),
    say: v.picklist(REMARKS, `a stock remark ('${REMARKS.join("', '")}'; doing and kit.note take any words)`),
    doing: text(LONGEST.words),
  });
}

export const ORDERS = { hunter, guardian };

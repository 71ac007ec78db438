// The plan of a heist, which is settled before anything is drawn: a row of wings, each with an act of the
// mission and with rooms that have a part to play in it.
import type { Cell, GuardianKind, Lock } from '../../../maze-compiler/maze.ts';
import type { Area } from './area.ts';

/** What opens the way to the next wing. A `keeper` is a guardian that sleeps with the key. */
export type Opener = 'key' | 'keeper' | 'lever' | 'plate';

/** What the hunter has come to a wing for. */
export type Act = { readonly goal: Opener; readonly lock: Lock } | { readonly goal: 'treasure' | 'exit' };

export type Role =
  /** The first room of a wing: dark and unguarded, a place from which to watch. */
  | 'porch'
  /** On the short way: lit and watched. */
  | 'hall'
  /** On the long way: dark and winding. */
  | 'byway'
  /** Where the act's goal lies. */
  | 'sanctum'
  /** Off both ways, with loot: under a guardian's eye, among sleepers, or sealed. */
  | 'treasury'
  | 'barracks'
  | 'closet';

/** `keep` is a post in the sanctum, `prowl` a beat on the long way, and `hoard` a watch over loot. */
export type Duty = 'keep' | 'post' | 'beat' | 'prowl' | 'hoard' | 'sleep' | 'statue';

export interface Guard {
  readonly kind: GuardianKind;
  readonly stance: 'post' | 'beat' | 'asleep' | 'dormant';
}

/** A plot of ground. It stays rock unless it is given a role. */
export interface Room extends Area {
  readonly wing: Wing;
  /** Its middle, to which all its doorways lead. */
  readonly hub: Cell;
  readonly borders: Border[];
  readonly guards: Guard[];
  role?: Role;
  /** The worth of its one piece. */
  loot?: number;
}

/** One that will be hollowed out. */
export type UsedRoom = Room & { readonly role: Role };

const isUsed = (room: Room): room is UsedRoom => room.role !== undefined;

/** The wall between two rooms. */
export interface Border {
  /** The one on the left or above comes first. */
  readonly rooms: readonly [Room, Room];
  readonly wall: Area;
  /** What stands in its doorway, in the words of the legend. With nothing, the wall stays whole. */
  doorway?: string;
}

export interface Wing extends Area {
  readonly act: Act;
  readonly style: 'palace' | 'temple' | 'cellars' | 'caves';
  readonly rooms: Room[];
}

export const across = ({ rooms }: Border, from: Room): Room => rooms[rooms[0] === from ? 1 : 0];

export const usedRoomsOf = ({ rooms }: Wing): UsedRoom[] => rooms.filter(isUsed);

export const roomsOf = (wing: Wing, ...roles: Role[]): UsedRoom[] =>
  usedRoomsOf(wing).filter(({ role }) => roles.includes(role));

/** Whether it opens a door, and not a gate. */
export const isKey = (goal: Act['goal']): boolean => goal === 'key' || goal === 'keeper';

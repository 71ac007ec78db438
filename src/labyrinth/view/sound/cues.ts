// The sounds of each event. The type check asks for a row for every one.
import { KINDS } from '../../../../maze-compiler/kinds.ts';
import type { Sound } from '../../../platform/audio/sound.ts';
import type { Barrier } from '../../rules/barriers.ts';
import type { Pace } from '../../rules/command.ts';
import type { EventOf, Surface, Trace, WorldEvent } from '../../rules/events.ts';
import { footingAt } from '../../rules/pieces/floors.ts';
import { isTorch } from '../../rules/pieces/torches.ts';
import type { World } from '../../rules/world.ts';
import { lookOf } from '../pickup-looks.ts';
import { call, type Cue, from, piece } from './cue.ts';
import {
  CALLS,
  GESTURE_VOICES,
  GUARDIAN_SHOTS,
  GUARDIAN_STEPS,
  GUARDIAN_VOICES as GUARDIAN,
  HORNS,
  windUp,
} from './guardian-voices.ts';
import { PIECE_VOICES as PIECE } from './piece-voices.ts';
import { CARRY, carryOfThought, isMuttered } from './earshot.ts';
import { TASK_VOICES, VOICES, WEAPON_VOICES } from './voices.ts';

const STEP_GAIN: Readonly<Record<Pace, number>> = { sneak: 0.2, walk: 0.6, run: 1.2 };
/** Gravel is never quiet, and a guardian on a carpet can only just be followed. */
const FLOOR_GAIN = { leastOnGravel: 0.7, onCarpet: 0.3 } as const;

/** A body that is struck has an event, and a sound, of its own. */
const IMPACTS: Readonly<Partial<Record<Surface, Sound>>> = {
  wall: VOICES.stoneStruck,
  floor: VOICES.stoneStruck,
  ceiling: VOICES.stoneStruck,
  crate: VOICES.woodStruck,
  door: VOICES.woodStruck,
  plainDoor: VOICES.woodStruck,
  cabinet: VOICES.woodStruck,
  cracked: VOICES.crackStruck,
  jar: PIECE.jar,
};

/** A gate is heard from afar, so that a player can tell what a lever did. */
const OPENINGS: Readonly<Record<Barrier, readonly [Sound, number]>> = {
  cracked: [PIECE.wallFell, CARRY.loud],
  door: [PIECE.doorOpened, CARRY.loud],
  plainDoor: [PIECE.doorSwings, CARRY.quiet],
  gate: [PIECE.gateRises, CARRY.far],
};

function impact({ surface, to, normal }: Trace): Cue[] {
  const sound = IMPACTS[surface];
  // Just off the surface, or the wall that was struck would muffle its own sound.
  return sound ? [from({ x: to.x + normal.x * 0.1, y: to.y + normal.y * 0.1 }, sound)] : [];
}

type Row<Type extends WorldEvent['type']> = (event: EventOf<Type>, world: World) => Cue[];

const silent = (): Cue[] => [];

const CUES: { readonly [Type in WorldEvent['type']]: Row<Type> } = {
  'hunter-fired': ({ weapon, traces }) => [
    { sound: WEAPON_VOICES[weapon], wobbles: true },
    ...impact(traces[0]),
  ],
  'hunter-stepped'({ pace, footing }, { maze }) {
    const stone = maze.theme === 'cistern' ? VOICES.splash : VOICES.step;
    const sound = { stone, gravel: VOICES.crunch, carpet: VOICES.padding }[footing];
    const gain = Math.max(STEP_GAIN[pace], footing === 'gravel' ? FLOOR_GAIN.leastOnGravel : 0);
    return [{ sound, gain, wobbles: true }];
  },
  'hunter-hit': ({ by }) => [
    { sound: VOICES.hurt, wobbles: true },
    ...(by === 'fire' ? [{ sound: VOICES.burn }] : []),
  ],
  'hunter-misfired': () => [{ sound: VOICES.misfire }],
  'hunter-foiled': () => [{ sound: VOICES.misfire }],
  'task-begun': ({ task }) => [{ sound: TASK_VOICES[task.deed] ?? [] }],
  'weapon-changed': () => [{ sound: VOICES.weaponDrawn }],
  'pebble-thrown': () => [{ sound: VOICES.pebbleThrown }],
  'pebble-landed': ({ at }) => [from(at, VOICES.pebbleLanded)],
  'smoke-burst': ({ cloud }) => [from(cloud, VOICES.smoke)],
  battered: ({ cell }) => [piece(cell, VOICES.blow)],
  // Whatever made it has its own sound, but for the stolen treasure.
  noise: ({ clue }) => (clue === 'robbed' ? [{ sound: VOICES.treasureChime, gain: 3 }] : []),

  'guardian-stepped'({ guardian }, world) {
    const step = from(guardian, GUARDIAN_STEPS[KINDS[guardian.kind].voice.step], CARRY.quiet);
    const footing = footingAt(world, guardian);
    if (footing === 'gravel') return [step, { ...from(guardian, VOICES.crunch), gain: 2 }];
    return [footing === 'carpet' ? { ...step, gain: FLOOR_GAIN.onCarpet } : step];
  },
  'guardian-wound-up': ({ guardian, seconds }) => [call(guardian, windUp(seconds), CARRY.far)],
  'guardian-fixed-aim': ({ guardian }) => [from(guardian, GUARDIAN.aimFixed, CARRY.far * 2)],
  'guardian-fired': ({ guardian, trace }) => [
    from(guardian, GUARDIAN_SHOTS[KINDS[guardian.kind].voice.shot], CARRY.loud),
    ...impact(trace),
  ],
  'guardian-hit': ({ guardian, damage, killed }) =>
    [
      damage > 0 ? GUARDIAN.bronzeStruck : GUARDIAN.shieldStruck,
      ...(killed ? [GUARDIAN.guardianFell] : []),
    ].map((sound) => from(guardian, sound, CARRY.loud)),
  'guardian-shouted': ({ guardian }) => [call(guardian, GUARDIAN.shout, CARRY.loud)],
  'guardian-changed'({ guardian, was }) {
    if (was === 'dormant') return [piece(guardian, GUARDIAN.statueWakes, CARRY.far)];
    const sound = { awake: GUARDIAN.started, stopped: GUARDIAN.stopped, asleep: GUARDIAN.gears, dormant: [] };
    return [call(guardian, sound[guardian.state])];
  },
  'guardian-gestured': ({ guardian, gesture }) => [from(guardian, GESTURE_VOICES[gesture.act])],
  'guardian-robbed': ({ guardian }) => [from(guardian, GUARDIAN.robbed)],
  'mind-changed': ({ guardian, thought }) => [
    call(guardian, isMuttered(thought) ? GUARDIAN.gears : CALLS[guardian.alertness], carryOfThought(thought)),
  ],
  'garrison-stirred': ({ was }, { garrison: { wariness } }) =>
    wariness.state === was ? [] : [{ sound: HORNS[wariness.state] }],
  'fire-thrown': ({ pot }) => [from(pot, GUARDIAN.potThrown, CARRY.loud)],
  'fire-landed': ({ pot }) => [from(pot, GUARDIAN.potBursts, CARRY.loud)],

  'tile-opened': ({ cell, was }) => [piece(cell, ...OPENINGS[was])],
  'tile-shut': ({ cell, is }) => [
    is === 'gate' ? piece(cell, PIECE.gateFalls, CARRY.far) : piece(cell, PIECE.doorShuts, CARRY.quiet),
  ],
  'door-locked': ({ door }) => [piece(door, PIECE.doorLocked)],
  tripped: (event) => [piece(event.cell, PIECE[event.piece])],
  hid: ({ jar }) => [piece(jar, PIECE.jar)],
  'came-out': ({ jar, by }) => [piece(jar, by ? VOICES.blow : VOICES.step)],
  'gong-rung': ({ gong }) => [piece(gong, PIECE.gong, CARRY.far * 2)],
  'gong-unhooked': ({ gong }) => [piece(gong, PIECE.gongUnhooked)],
  'shrine-touched': ({ shrine }) => [piece(shrine, PIECE.shrine)],
  resumed: ({ shrine }) => [piece(shrine, PIECE.shrine)],
  'light-out': ({ source }) => (isTorch(source) ? [from(source, PIECE.torchOut)] : []),
  'light-on': ({ source }) => (isTorch(source) ? [from(source, PIECE.torchLit)] : []),
  'picked-up': ({ pickup }) => [{ sound: lookOf(pickup).voice() }],
  dropped: ({ pickup }) => [
    from(pickup, pickup.kind === 'bolts' ? VOICES.boltFell : GUARDIAN.robbed, CARRY.quiet),
  ],
  displaced: silent,
  teleported: ({ to }) => [from(to, PIECE.teleported)],
  // The cabinet's own game takes the speakers.
  'cabinet-entered': silent,
  ordered: silent,
  noted: silent,
  'cabinet-left': ({ won }) => [{ sound: won ? VOICES.cabinetWon : VOICES.cabinetLeft }],
  'treasure-taken': () => [{ sound: VOICES.treasureTaken }],
  alarm: () => [{ sound: VOICES.alarm }],
  ended: ({ outcome }) => [{ sound: VOICES[outcome] }],
};

export function cuesOf<Type extends WorldEvent['type']>(event: EventOf<Type>, world: World): Cue[] {
  return CUES[event.type](event, world);
}

// How each event is stored. The names here are part of the format: add to them freely, but where the rules
// rename one, keep reading the old name. A field that an event gains must be `optional`, since older files lack
// it. The type check asks for a row for every event.
import { LIMITS, WEAPONS } from '../../../maze-compiler/maze.ts';
import type { EventOf, Point, Trace, WorldEvent } from '../rules/events.ts';
import type { FirePot } from '../rules/guardians/fire.ts';
import type { Gesture } from '../rules/guardians/guardian.ts';
import type { DeedName, Task } from '../rules/hunter/hands.ts';
import type { Cloud } from '../rules/hunter/smoke.ts';
import type { World } from '../rules/world.ts';
import {
  between,
  check,
  type Codec,
  type Codecs,
  flag,
  guardian,
  light,
  listOf,
  number,
  oneOf,
  optional,
  pickup,
  place,
  plainData,
  record,
  source,
  text,
  thing,
} from './codecs.ts';
import type { StoredEvent } from './replay.ts';

/** In cells. What is larger is nonsense, which the view could spend long on. */
const FARTHEST = 5 * LIMITS.side;
const [length, range, radius] = [between(-FARTHEST, FARTHEST), between(0, FARTHEST), between(0, 100)];
const xy = { x: length, y: length };
const point = record<Point>({ ...xy, z: length });
const impact = record<Omit<Trace, 'from'>>({ to: point, surface: text, normal: point });
/** The view starts a shot from the weapon that it draws, so only its end is kept. */
const trace: Codec<Trace> = {
  write: (value) => impact.write(value),
  read(data, world) {
    const read = impact.read(data, world);
    return { ...read, from: read.to };
  },
};
const pot = record<FirePot>({
  ...xy,
  from: place,
  radius,
  thrownAt: number,
  landsAt: number,
  diesAt: number,
});
const cloud = record<Cloud>({ ...xy, burstAt: number, clearsAt: number });
const gesture = record<Gesture>({ ...xy, act: text, startedAt: number, endsAt: number });
const barrier = thing('door', 'plainDoor', 'gate');
const barrierKind = oneOf('cracked', 'door', 'plainDoor', 'gate');
const weapon = oneOf(...WEAPONS);

/** What each deed is done to. */
const TARGETS: Readonly<Record<DeedName, Codec<Task['target']>>> = {
  rob: guardian,
  pin: guardian,
  open: barrier,
  shut: barrier,
  pull: thing('lever'),
  play: thing('cabinet'),
  hide: thing('jar'),
  emerge: thing('jar'),
  unhook: thing('gong'),
  snuff: light,
  batter: place,
};
const taskOf = (deed: DeedName): Codec<Task> =>
  record({ deed: text, target: TARGETS[deed], place, startedAt: number, endsAt: number }) as Codec<Task>;
const task: Codec<Task> = {
  write: (value) => taskOf(value.deed).write(value),
  read(data, world) {
    const read = taskOf((data as Task).deed).read(data, world);
    // The eye's climb is a share of the time that it takes.
    check(read.endsAt > read.startedAt || (read.deed !== 'hide' && read.deed !== 'emerge'));
    return read;
  },
};
const by = optional(guardian);

type Details<Type extends WorldEvent['type']> = Omit<EventOf<Type>, 'type'>;

/** A guardian's footfalls are left out: they follow from how far it has walked. */
const CODECS: { readonly [Type in Exclude<WorldEvent['type'], 'guardian-stepped'>]: Codecs<Details<Type>> } =
  {
    'hunter-fired': { weapon, traces: listOf(trace) },
    'hunter-stepped': { pace: text, footing: text },
    'hunter-hit': { by: text, from: place, damage: number },
    'hunter-misfired': {},
    'task-begun': { task },
    'hunter-foiled': { by: oneOf('turning', 'distance') },
    noise: { at: source, range, clue: text, hearers: number },
    'weapon-changed': { weapon },
    'guardian-wound-up': { guardian, seconds: number },
    'guardian-fixed-aim': { guardian },
    'guardian-fired': { guardian, trace },
    'guardian-hit': { guardian, at: point, damage: number, surprised: flag, killed: flag },
    'guardian-shouted': { guardian },
    'guardian-changed': { guardian, was: text },
    'guardian-gestured': { guardian, gesture },
    'guardian-robbed': { guardian },
    'garrison-stirred': { was: text, evidence: optional<never>(text), at: optional(place) },
    'fire-thrown': { pot },
    'fire-landed': { pot },
    'gong-rung': { gong: thing('gong') },
    'gong-unhooked': { gong: thing('gong') },
    'mind-changed': { guardian, thought: text },
    ordered: { guardian: by, orders: plainData },
    noted: { guardian: by, text, at: optional(record(xy)) },
    'pebble-thrown': { from: point, velocity: point },
    'pebble-landed': { at: point },
    'smoke-burst': { cloud },
    'tile-opened': { cell: barrier, was: barrierKind, by },
    'tile-shut': { cell: barrier, is: barrierKind, by },
    battered: { cell: place },
    tripped: { piece: text, cell: thing('lever', 'plate'), lock: text },
    hid: { jar: thing('jar'), from: source, witnesses: listOf(guardian) },
    'came-out': { jar: thing('jar'), by },
    'shrine-touched': { shrine: thing('shrine') },
    resumed: { shrine: thing('shrine') },
    'door-locked': { door: thing('door') },
    'light-out': { source: light },
    'light-on': { source: light },
    'picked-up': { pickup },
    dropped: { pickup },
    displaced: { pickup },
    teleported: { guardian: by, from: place, to: place },
    'cabinet-entered': { cabinet: thing('cabinet') },
    'cabinet-left': { cabinet: thing('cabinet'), won: flag },
    'treasure-taken': {},
    alarm: { cause: text },
    ended: { outcome: text },
  };

const BY_TYPE = new Map(Object.entries(CODECS).map(([type, codecs]) => [type, record<object>(codecs)]));

/** Nothing for an event that is not stored. */
export function storeEvent(tick: number, event: WorldEvent): StoredEvent | undefined {
  const data = BY_TYPE.get(event.type)?.write(event);
  return data === undefined ? undefined : Object.assign(data as object, { tick, type: event.type });
}

/** Nothing for an event that this release does not know. */
export function restoreEvent(stored: StoredEvent, world: World): WorldEvent | undefined {
  const details = BY_TYPE.get(stored.type)?.read(stored, world);
  return details && ({ ...details, type: stored.type } as WorldEvent);
}

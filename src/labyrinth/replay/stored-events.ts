// How each event is stored. The names here are part of the format: add to them freely, but where the rules
// rename one, keep reading the old name. The type check asks for a row for every event.
import type { EventOf, Point, Trace, WorldEvent } from '../rules/events.ts';
import type { FirePot } from '../rules/guardians/fire.ts';
import type { Gesture } from '../rules/guardians/guardian.ts';
import type { Task } from '../rules/hunter/hands.ts';
import type { Cloud } from '../rules/hunter/smoke.ts';
import type { World } from '../rules/world.ts';
import {
  type Codec,
  type Codecs,
  flag,
  guardian,
  light,
  listOf,
  number,
  optional,
  pickup,
  place,
  record,
  text,
  thing,
} from './codecs.ts';
import type { StoredEvent } from './replay.ts';

const xy = { x: number, y: number };
const point = record<Point>({ ...xy, z: number });
const trace = record<Trace>({ from: point, to: point, surface: text, normal: point });
const pot = record<FirePot>({
  ...xy,
  from: place,
  radius: number,
  thrownAt: number,
  landsAt: number,
  diesAt: number,
});
const cloud = record<Cloud>({ ...xy, burstAt: number, clearsAt: number });
const gesture = record<Gesture>({ ...xy, act: text, startedAt: number, endsAt: number });
/** A deed's target is kept as its place alone. */
const task = record({ deed: text, target: place, place, startedAt: number, endsAt: number }) as Codec<Task>;
const barrier = thing('door', 'plainDoor', 'gate');
const by = optional(guardian);

type Details<Type extends WorldEvent['type']> = Omit<EventOf<Type>, 'type'>;

/** A guardian's footfalls are left out: they follow from how far it has walked. */
const CODECS: { readonly [Type in Exclude<WorldEvent['type'], 'guardian-stepped'>]: Codecs<Details<Type>> } =
  {
    'hunter-fired': { weapon: text, traces: listOf(trace) },
    'hunter-stepped': { pace: text, footing: text },
    'hunter-hit': { by: text, from: place, damage: number },
    'hunter-misfired': {},
    'task-begun': { task },
    noise: { at: place, range: number, clue: text, hearers: number },
    'weapon-changed': { weapon: text },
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
    noted: { guardian: by, text, at: optional(record(xy)) },
    'pebble-thrown': { from: point, velocity: point },
    'pebble-landed': { at: point },
    'smoke-burst': { cloud },
    'tile-opened': { cell: barrier, was: text, by },
    'tile-shut': { cell: barrier, is: text, by },
    battered: { cell: place },
    tripped: { piece: text, cell: thing('lever', 'plate'), lock: text },
    hid: { jar: thing('jar') },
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

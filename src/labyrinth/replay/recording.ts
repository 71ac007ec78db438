// Records a game as it is played, in bounded memory. It changes nothing in the world.
import { distance } from '../../core/math.ts';
import { ticksIn } from '../../core/time.ts';
import type { WorldEvent } from '../rules/events.ts';
import type { Guardian } from '../rules/guardians/guardian.ts';
import type { World } from '../rules/world.ts';
import { isLasting } from './changes.ts';
import { guardianFields, hunterFields } from './fields.ts';
import type { Omission, Replay, StoredEvent } from './replay.ts';
import { Sampler, trackFor } from './sampler.ts';
import { storeEvent } from './stored-events.ts';
import type { Track } from './track.ts';

/** Ticks between samples: of the hunter, of a guardian, of one that is calm and aloof, and of one too far from the hunter to be seen. */
const PERIOD = { hunter: 3, guardian: 9, aloof: 18, remote: 36 } as const;
/** Cells from the hunter, on either axis, beyond which a guardian is aloof. */
const ALOOF = 12;
/** In a garrison larger than this, only those within so many cells of the hunter are followed. */
const SMALL_GARRISON = 100;
const NEAR = 48;
/** What is recorded after the end, so that the last blow is seen. */
const AFTERMATH = ticksIn(2);

/** These show in a body at once, so it is sampled on their very tick. */
// oxfmt-ignore
const SUDDEN = new Set<WorldEvent['type']>([
  'hunter-fired', 'hunter-hit', 'hid', 'came-out', 'resumed',
  'mind-changed', 'guardian-fixed-aim', 'guardian-fired', 'guardian-changed',
]);

/** The most samples of the hunter and of all guardians, and the most events that pass, that last, and that are an agent's orders. */
export const ROOM = {
  hunter: 40_000,
  guardians: 150_000,
  effects: 40_000,
  changes: 60_000,
  orders: 40_000,
} as const;

export class Recording {
  private readonly world: World;
  private origin: Pick<Replay, 'seed' | 'bot' | 'forfeit'>;
  private readonly room: Readonly<Record<keyof typeof ROOM, number>>;
  private readonly sampler = new Sampler();
  private readonly hunter: Track;
  private readonly guardians: (Track | undefined)[];
  private readonly events: StoredEvent[] = [];
  private readonly leftOut = new Set<Omission>();
  private readonly used = { guardians: 0, effects: 0, changes: 0, orders: 0 };
  /** How many times longer the periods have grown. */
  private readonly stretch = { hunter: 1, guardians: 1 };
  private readonly near: Guardian[] = [];
  private ticks = 0;
  private playingAt = 0;

  /** To be made before the first tick. */
  constructor(world: World, origin: Pick<Replay, 'seed' | 'bot'>, room: Recording['room'] = ROOM) {
    this.world = world;
    this.origin = origin;
    this.room = room;
    this.hunter = trackFor(world, hunterFields);
    this.guardians = world.guardians.map(() => undefined);
    this.sampleHunter();
    this.sampleGuardians(0);
  }

  /** To be called after every tick. */
  follow(): void {
    const { world, stretch } = this;
    const { tick, events } = world;
    const hasJustEnded = world.outcome !== 'playing' && this.playingAt === this.ticks && tick > this.ticks;
    if (world.outcome === 'playing') this.playingAt = tick;
    if (tick > this.playingAt + AFTERMATH || this.used.changes === this.room.changes) return;
    for (let index = 0; index < events.length; index++) this.store(events[index]);
    if (tick === this.ticks) return;
    this.ticks = tick;
    if (hasJustEnded || tick % (PERIOD.hunter * stretch.hunter) === 0) this.sampleHunter();
    if (hasJustEnded || tick % (PERIOD.guardian * stretch.guardians) === 0)
      this.sampleGuardians(hasJustEnded ? 0 : tick / stretch.guardians);
  }

  /** The game has been cut short, in the middle of a tick or between two. */
  endInForfeit(reason: string): void {
    this.origin = { ...this.origin, forfeit: reason };
    for (const event of this.world.said) this.store(event);
  }

  /** The game so far. It shares the recording's lists, so it is for use before the next tick. */
  replay(): Replay {
    const { world, hunter, guardians, events, ticks } = this;
    const { maze, parameters, outcome } = world;
    const [{ words }, leftOut] = [this.sampler, [...this.leftOut]];
    return { ...this.origin, maze, parameters, ticks, outcome, hunter, guardians, words, events, leftOut };
  }

  private store(event: WorldEvent): void {
    if (event.type === 'guardian-stepped') return;
    const kind = isLasting(event) ? 'changes' : event.type === 'ordered' ? 'orders' : 'effects';
    const guardian = 'guardian' in event ? event.guardian : undefined;
    if (event.type === 'guardian-hit' && event.killed) this.sampleGuardian(event.guardian);
    else if (guardian && kind === 'effects' && this.isLeftOut(guardian)) return;
    else if (SUDDEN.has(event.type) && this.used[kind] < this.room[kind]) {
      if (guardian) this.sampleGuardian(guardian);
      else this.sampleHunter();
    }
    if (this.used[kind] === this.room[kind]) return;
    const stored = storeEvent(this.world.tick, event);
    if (!stored) return;
    this.events.push(stored);
    if (++this.used[kind] === this.room[kind]) this.leftOut.add(kind === 'changes' ? 'ending' : kind);
  }

  private isLeftOut(guardian: Guardian): boolean {
    const { guardians, hunter } = this.world;
    return guardians.length > SMALL_GARRISON && distance(guardian, hunter) > NEAR;
  }

  private sampleHunter(): void {
    const { hunter, world } = this;
    if (hunter.rows > 0 && hunter.tickAt(hunter.rows - 1) === world.tick) return;
    this.sampler.sample(hunter, world.tick, world, hunterFields);
    if (hunter.rows < this.room.hunter) return;
    hunter.thin();
    this.stretch.hunter *= 2;
    this.leftOut.add('samples');
  }

  /** Samples those whose period divides `time`. */
  private sampleGuardians(time: number): void {
    const { guardians, crowd, hunter, garrison } = this.world;
    const isSmall = guardians.length <= SMALL_GARRISON;
    if (!isSmall) this.leftOut.add('far-guardians');
    for (const guardian of isSmall ? guardians : crowd.near(hunter.x, hunter.y, NEAR, this.near)) {
      const gap = Math.max(Math.abs(guardian.x - hunter.x), Math.abs(guardian.y - hunter.y));
      const isAloof = gap > ALOOF && guardian.alertness === 'calm' && !guardian.seesHunter;
      const period = garrison.isRemote[guardian.id]
        ? PERIOD.remote
        : isAloof
          ? PERIOD.aloof
          : PERIOD.guardian;
      if (time % period === 0) this.sampleGuardian(guardian);
    }
    if (this.used.guardians < this.room.guardians) return;
    for (const track of this.guardians) track?.thin();
    this.used.guardians = this.guardians.reduce((rows, track) => rows + (track?.rows ?? 0), 0);
    this.stretch.guardians *= 2;
    this.leftOut.add('samples');
  }

  /** The dead have one sample, taken as they fall. */
  private sampleGuardian(guardian: Guardian): void {
    const { tick } = this.world;
    const track = (this.guardians[guardian.id] ??= trackFor(guardian, guardianFields));
    const latest = track.rows > 0 ? track.tickAt(track.rows - 1) : -1;
    if (latest === tick || (guardian.health === 0 && latest >= guardian.diedAt)) return;
    this.sampler.sample(track, tick, guardian, guardianFields);
    this.used.guardians++;
  }
}

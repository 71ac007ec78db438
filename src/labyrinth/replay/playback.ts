// Plays a replay into a world of its own, for the game's view to draw. No rule runs: bodies are posed from
// their samples, and events are done and undone.
import { distance } from '../../core/math.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { type Body, rememberPose, STRIDE } from '../rules/body.ts';
import { createWorld } from '../rules/create-world.ts';
import type { WorldEvent } from '../rules/events.ts';
import type { Guardian } from '../rules/guardians/guardian.ts';
import { noteInReach } from '../rules/hunter/interact.ts';
import type { World } from '../rules/world.ts';
import { applyChange, isLasting } from './changes.ts';
import { guardianFields, hunterFields } from './fields.ts';
import { endOf, type Moment, showPassing } from './passing.ts';
import type { Replay } from './replay.ts';
import { Poser } from './poser.ts';
import { restoreEvent } from './stored-events.ts';
import { countUpTo } from './track.ts';

/** A body that has gone this many cells in a tick has leapt, and is drawn with no glide. */
const LEAP = 0.5;
/** The most events that are shown in a tick, recalled after a jump, or under way, but for those that last. */
const MOST_EVENTS = 1000;

export class Playback {
  readonly replay: Replay;
  readonly world: World;
  /** Every event, in order. */
  readonly moments: readonly Moment[];
  /** In a great garrison, those whose place is not known at this tick. They are not in the world's crowd. */
  readonly absent = new Set<Guardian>();
  private readonly followed: readonly (readonly [Guardian, Poser])[];
  private readonly hunter: Poser;
  /** Those that begin something, and the ticks of the longest such thing. */
  private readonly beginnings: readonly Moment[];
  private readonly longest: number;
  private underWay: readonly Moment[] = [];
  /** One for each of the moments that have come. */
  private readonly undoings: ((() => void) | undefined)[] = [];

  /** It throws on an event that makes no sense. */
  constructor(replay: Replay) {
    const world = createWorld(replay.maze, { seed: replay.seed, overrides: replay.parameters });
    this.replay = replay;
    this.world = world;
    this.moments = replay.events.flatMap((stored) => {
      const event = restoreEvent(stored, world);
      return event ? [{ tick: stored.tick, event }] : [];
    });
    this.followed = replay.guardians.flatMap((track, id) =>
      track ? [[world.guardians[id], new Poser(track, replay.words)] as const] : [],
    );
    for (const guardian of world.guardians) if (!replay.guardians[guardian.id]) world.crowd.remove(guardian);
    this.hunter = new Poser(replay.hunter, replay.words);
    this.beginnings = this.moments.filter((moment) => endOf(moment) !== undefined);
    this.longest = this.beginnings.reduce(
      (most, moment) => Math.max(most, (endOf(moment) ?? 0) - moment.tick),
      0,
    );
    this.jump(0);
  }

  /** Goes on by one tick, whose events are then the world's, as after the rules' `step`. */
  advance(): void {
    const { world, moments, undoings } = this;
    const first = undoings.length;
    const footfalls = this.goTo(Math.min(world.tick + 1, this.replay.ticks));
    world.events.length = 0;
    for (const { event } of moments.slice(first, undoings.length))
      if (world.events.length < MOST_EVENTS || isLasting(event)) world.events.push(event);
    world.events.push(...footfalls);
  }

  /** Goes to any tick. The world's events are then only the tiles and lights that have changed. */
  jump(tick: number): void {
    const wanted = Math.max(0, Math.min(Math.round(tick), this.replay.ticks));
    this.world.events.length = 0;
    // By way of the tick before, so that bodies have their speed.
    this.goTo(Math.max(0, wanted - 1));
    this.goTo(wanted);
  }

  /** The moments of the last so many ticks. */
  latest(ticks: number): readonly Moment[] {
    const { moments, undoings, world } = this;
    const first = countUpTo(moments.length, (index) => moments[index].tick, world.tick - ticks);
    return moments.slice(Math.max(first, undoings.length - MOST_EVENTS), undoings.length);
  }

  /**
   * Tells of some past moments again. For each, the world has its tick and its event while `hear` is called,
   * though all else is as now. A last call comes at the present, with no event.
   */
  retell(past: readonly Moment[], hear: () => void): void {
    const { world } = this;
    const present = world.tick;
    for (const { tick, event } of past) {
      world.tick = tick;
      world.events.splice(0, Infinity, event);
      hear();
    }
    world.tick = present;
    world.events.length = 0;
    hear();
  }

  private goTo(tick: number): WorldEvent[] {
    const { world, moments, undoings } = this;
    const { hunter, crowd, alertCounts } = world;
    world.tick = tick;
    const due = countUpTo(moments.length, (index) => moments[index].tick, tick);
    while (undoings.length > due) undoings.pop()?.();
    while (undoings.length < due) undoings.push(applyChange(world, moments[undoings.length].event));
    this.showPassing();

    move(hunter, () => this.hunter.pose(world, hunterFields, tick));
    world.note = noteInReach(world);
    const hasGaps = this.replay.leftOut.includes('far-guardians');
    const footfalls: WorldEvent[] = [];
    alertCounts.calm = alertCounts.suspicious = alertCounts.searching = alertCounts.fighting = 0;
    world.garrison.lamps = 0;
    for (const [guardian, poser] of this.followed) {
      const steps = Math.floor(guardian.walked / STRIDE.guardian);
      move(guardian, () => poser.pose(guardian, guardianFields, tick));
      const isAbsent = hasGaps && guardian.health > 0 && !poser.isCovered();
      this.absent[isAbsent ? 'add' : 'delete'](guardian);
      if (guardian.health === 0 || isAbsent) {
        crowd.remove(guardian);
        continue;
      }
      crowd.update(guardian);
      world.garrison.lamps += Number(guardian.hasLamp);
      if (guardian.state === 'awake') alertCounts[guardian.alertness]++;
      if (Math.floor(guardian.walked / STRIDE.guardian) > steps)
        footfalls.push({ type: 'guardian-stepped', guardian });
    }
    return footfalls;
  }

  private showPassing(): void {
    const { beginnings, world, underWay } = this;
    const upTo = (tick: number): number =>
      countUpTo(beginnings.length, (index) => beginnings[index].tick, tick);
    const last = upTo(world.tick);
    const recent = beginnings.slice(Math.max(upTo(world.tick - this.longest), last - MOST_EVENTS), last);
    this.underWay = recent.filter((moment) => (endOf(moment) ?? 0) > world.tick);
    showPassing(world, this.underWay, underWay);
  }
}

function move(body: Body, posing: () => void): void {
  rememberPose(body);
  posing();
  if (distance(body.previous, body) > LEAP) rememberPose(body);
  body.speed = distance(body.previous, body) / TICK_SECONDS;
}

// The one place where the world's events become sounds, and its alarm becomes music.
import { KINDS } from '../../../../maze-compiler/kinds.ts';
import type { Cell } from '../../../../maze-compiler/maze.ts';
import { approach, distance, type Vector } from '../../../core/math.ts';
import { Random } from '../../../core/random.ts';
import { TICK_SECONDS, ticksIn } from '../../../core/time.ts';
import type { Sound, Speaker } from '../../../platform/audio/sound.ts';
import { isNearDeath } from '../../rules/body.ts';
import type { Pace } from '../../rules/command.ts';
import type { Surface, Trace, WorldEvent } from '../../rules/events.ts';
import type { Guardian } from '../../rules/guardians/guardian.ts';
import { centreOf } from '../../rules/space/grid.ts';
import type { World } from '../../rules/world.ts';
import { lookOf } from '../pickup-looks.ts';
import { TUNES } from './music.ts';
import { CARRY, carryOfThought, isMuttered, placeSound } from './placement.ts';
import { CALLS, GUARDIAN_SHOTS, GUARDIAN_STEPS, VOICES, WEAPON_VOICES, windUp } from './voices.ts';

const STEP_GAIN: Readonly<Record<Pace, number>> = { sneak: 0.2, walk: 0.6, run: 1.2 };

/** A body that is struck has an event, and a sound, of its own. */
const IMPACTS: Readonly<Partial<Record<Surface, Sound>>> = {
  wall: VOICES.stoneStruck,
  floor: VOICES.stoneStruck,
  ceiling: VOICES.stoneStruck,
  crate: VOICES.woodStruck,
  door: VOICES.woodStruck,
  cabinet: VOICES.woodStruck,
  cracked: VOICES.crackStruck,
};

const HEARTBEAT_TICKS = ticksIn(0.9);
const CHIME_TICKS = ticksIn(2.6);
/** The music rises at once, and takes this many seconds to settle from a fight to calm. */
const SETTLE_SECONDS = 12;

export class Soundscape {
  private readonly speaker: Speaker;
  private readonly world: World;
  private readonly random = new Random(1, 'cosmetic');
  private intensity = 0;

  constructor(speaker: Speaker, world: World) {
    this.speaker = speaker;
    this.world = world;
  }

  afterTick(): void {
    const { world, speaker } = this;
    for (const event of world.events) this.voice(event);
    this.voiceDoors();
    if (world.outcome !== 'playing' || world.cabinetInUse) return;
    if (world.tick % HEARTBEAT_TICKS === 0 && isNearDeath(world.hunter)) speaker.play(VOICES.heartbeat);
    if (world.tick % CHIME_TICKS === 0 && !world.hunter.hasTreasure) {
      this.playAt(VOICES.treasureChime, centreOf(world.maze.treasure), CARRY.quiet);
    }
    const danger = dangerOf(world);
    this.intensity = Math.max(danger, approach(this.intensity, danger, TICK_SECONDS / SETTLE_SECONDS));
    speaker.playMusic(TUNES[world.maze.theme], this.intensity);
  }

  private voice(event: WorldEvent): void {
    const { speaker, world } = this;
    switch (event.type) {
      case 'hunter-fired':
        speaker.play(WEAPON_VOICES[event.weapon], { pitch: this.wobble() });
        return this.strike(event.traces[0]);
      case 'hunter-stepped':
        return speaker.play(world.maze.theme === 'cistern' ? VOICES.splash : VOICES.step, {
          gain: STEP_GAIN[event.pace],
          pitch: this.wobble(),
        });
      case 'hunter-hit':
        return speaker.play(VOICES.hurt, { pitch: this.wobble() });
      case 'weapon-changed':
        return speaker.play(VOICES.weaponDrawn);
      case 'guardian-stepped':
        return this.playAt(
          GUARDIAN_STEPS[KINDS[event.guardian.kind].voice.step],
          event.guardian,
          CARRY.quiet,
        );
      case 'guardian-wound-up':
        return this.call(windUp(event.seconds), event.guardian, CARRY.loud * 2);
      case 'guardian-fired':
        this.playAt(GUARDIAN_SHOTS[KINDS[event.guardian.kind].voice.shot], event.guardian, CARRY.loud);
        return this.strike(event.trace);
      case 'guardian-hit':
        if (event.killed) this.playAt(VOICES.guardianFell, event.guardian, CARRY.loud);
        return this.playAt(
          event.damage > 0 ? VOICES.bronzeStruck : VOICES.shieldStruck,
          event.guardian,
          CARRY.loud,
        );
      case 'guardian-shouted':
        return this.call(VOICES.shout, event.guardian, CARRY.loud);
      case 'mind-changed':
        return this.call(
          isMuttered(event.thought) ? VOICES.gears : CALLS[event.guardian.alertness],
          event.guardian,
          carryOfThought(event.thought),
        );
      case 'pebble-thrown':
        return speaker.play(VOICES.pebbleThrown);
      case 'pebble-landed':
        return this.playAt(VOICES.pebbleLanded, event.at, CARRY.plain);
      case 'tile-opened':
        return event.was === 'door'
          ? undefined
          : this.playAt(VOICES.wallFell, centreOf(event.cell), CARRY.loud);
      case 'door-locked':
        return speaker.play(VOICES.doorLocked);
      case 'light-out':
        return this.playAt(VOICES.torchOut, event.source, CARRY.plain);
      case 'picked-up':
        return speaker.play(lookOf(event.pickup).voice());
      case 'teleported':
        return this.playAt(VOICES.teleported, event.to, CARRY.plain);
      case 'cabinet-entered':
        // The cabinet's own game takes the speakers.
        return undefined;
      case 'cabinet-left':
        return speaker.play(event.won ? VOICES.cabinetWon : VOICES.cabinetLeft);
      case 'treasure-taken':
        return speaker.play(VOICES.treasureTaken);
      case 'alarm':
        return speaker.play(VOICES.alarm);
      case 'ended':
        return speaker.play(VOICES[event.outcome]);
      default:
        return undefined;
    }
  }

  /** A cabinet opens every door of a colour at once, however many. The nearest speaks for them all. */
  private voiceDoors(): void {
    const { events, hunter } = this.world;
    let nearest: Cell | undefined;
    for (const event of events) {
      if (event.type !== 'tile-opened' || event.was !== 'door') continue;
      if (!nearest || distance(hunter, event.cell) < distance(hunter, nearest)) nearest = event.cell;
    }
    if (nearest) this.playAt(VOICES.doorOpened, centreOf(nearest), CARRY.loud);
  }

  private strike({ surface, to, normal }: Trace): void {
    const sound = IMPACTS[surface];
    // Just off the surface, or the wall that was struck would muffle its own sound.
    if (sound) this.playAt(sound, { x: to.x + normal.x * 0.1, y: to.y + normal.y * 0.1 }, CARRY.plain);
  }

  private call(sound: Sound, guardian: Guardian, carry: number): void {
    this.playAt(sound, guardian, carry, KINDS[guardian.kind].voice.pitch);
  }

  private playAt(sound: Sound, source: Readonly<Vector>, carry: number, pitch = 1): void {
    const placement = placeSound(this.world, source, carry);
    if (placement) this.speaker.play(sound, { ...placement, pitch: pitch * this.wobble() });
  }

  /** A slight change of pitch, so that a sound which repeats does not tire the ear. */
  private wobble(): number {
    return this.random.between(0.96, 1.04);
  }
}

/** From 0, with every guardian calm, to 1 in a fight. */
function dangerOf({ alertCounts, alarmUntil, tick }: World): number {
  if (alertCounts.fighting > 0) return 1;
  if (alertCounts.searching > 0 || tick < alarmUntil) return 0.65;
  return alertCounts.suspicious > 0 ? 0.4 : 0;
}

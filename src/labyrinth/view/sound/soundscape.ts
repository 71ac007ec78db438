// Plays each tick's cues from where they are, and turns the garrison's state into music.
import { approach, distance } from '../../../core/math.ts';
import { Random } from '../../../core/random.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import type { Sound, Speaker } from '../../../platform/audio/sound.ts';
import type { Vigilance } from '../../rules/agents/guardian-mind.ts';
import type { Pose } from '../../rules/body.ts';
import type { World } from '../../rules/world.ts';
import { ambienceOf } from './ambience.ts';
import type { Cue } from './cue.ts';
import { cuesOf } from './cues.ts';
import { TUNES } from './music.ts';
import { ACOUSTICS } from './piece-voices.ts';
import { placeSound } from './earshot.ts';
import { VOICES } from './voices.ts';

/** The music rises at once, and takes this many seconds to settle from a fight to calm. */
const SETTLE_SECONDS = 12;
/** The music never settles below this. A wary garrison adds the heartbeat, and a roused one silences the tune. */
const UNREST: Readonly<Record<Vigilance, number>> = { 'at-ease': 0, wary: 0.3, roused: 0.48 };

export class Soundscape {
  /** Whose ears: the hunter's, or in a replay a guardian's. */
  listener: Readonly<Pose>;
  private readonly speaker: Speaker;
  private readonly world: World;
  private readonly random = new Random(1, 'cosmetic');
  /** A lever may raise a million gates at once. The nearest speaks for them all. */
  private readonly nearestPieces = new Map<Sound, Cue>();
  private note: World['note'];
  private intensity = 0;

  constructor(speaker: Speaker, world: World) {
    this.speaker = speaker;
    this.world = world;
    this.listener = world.hunter;
  }

  afterTick(): void {
    const { world, speaker, nearestPieces } = this;
    const isLive = world.outcome === 'playing' && !world.cabinetInUse;
    for (const event of world.events) for (const cue of cuesOf(event, world)) this.offer(cue);
    if (isLive) for (const cue of ambienceOf(world, this.listener)) this.offer(cue);
    for (const cue of nearestPieces.values()) {
      const { pitch, echo } = ACOUSTICS[world.maze.theme];
      this.play({ ...cue, pitch });
      this.play({ ...cue, sound: echo });
    }
    nearestPieces.clear();
    if (!isLive) return;
    if (world.note && world.note !== this.note) speaker.play(VOICES.page);
    this.note = world.note;
    const danger = dangerOf(world);
    this.intensity = Math.max(danger, approach(this.intensity, danger, TICK_SECONDS / SETTLE_SECONDS));
    speaker.playMusic(TUNES[world.maze.theme], this.intensity);
  }

  private offer(cue: Cue): void {
    if (!cue.isPiece) return this.play(cue);
    const gap = (each?: Cue): number => (each?.source ? distance(this.listener, each.source.at) : Infinity);
    if (gap(cue) < gap(this.nearestPieces.get(cue.sound))) this.nearestPieces.set(cue.sound, cue);
  }

  private play({ sound, source, gain = 1, pitch = 1, wobbles }: Cue): void {
    const panning = source ? placeSound(this.world, source.at, source.carry, this.listener) : {};
    if (!panning || sound.length === 0) return;
    // A slight change of pitch, so that a sound which repeats does not tire the ear.
    const wobble = wobbles ? this.random.between(0.96, 1.04) : 1;
    this.speaker.play(sound, { ...panning, gain: gain * (panning.gain ?? 1), pitch: pitch * wobble });
  }
}

/** From 0, with every guardian calm, to 1 in a fight. */
function dangerOf({ alertCounts, alarmUntil, tick, garrison }: World): number {
  if (alertCounts.fighting > 0) return 1;
  if (alertCounts.searching > 0 || tick < alarmUntil) return 0.65;
  return Math.max(UNREST[garrison.wariness.state], alertCounts.suspicious > 0 ? 0.4 : 0);
}

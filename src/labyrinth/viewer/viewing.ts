// What the watcher of a replay has chosen: the moment, the speed, the mind and the view. It draws nothing.
import { computed, signal } from '@preact/signals';
import { KINDS } from '../../../maze-compiler/kinds.ts';
import { clamp } from '../../core/math.ts';
import { TICKS_PER_SECOND, ticksIn } from '../../core/time.ts';
import { say } from '../../platform/language.ts';
import type { Playback } from '../replay/playback.ts';
import { countUpTo } from '../replay/track.ts';
import type { Guardian } from '../rules/guardians/guardian.ts';
import { isSighting, type Mark, marksIn } from './marks.ts';
import { WORDS } from './words.ts';

export const SPEEDS = [0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8, 16];
/** A mark is named for so many ticks after it. */
const LINGER = ticksIn(3);
/** While it plays, a mark that has only just gone by is not the previous one, or none before could be reached. */
const JUST_PASSED = ticksIn(0.7);

/** A guardian, or else the hunter. */
export type Subject = Guardian | undefined;

export class Viewing {
  readonly playback: Playback;
  readonly marks: readonly Mark[];
  /** The hunter, and every guardian that was recorded. */
  readonly subjects: readonly Subject[];
  /** The tick to show. The playback catches up with it on the next frame. */
  readonly tick = signal(0);
  readonly isPlaying = signal(true);
  readonly speed = signal(1);
  readonly subject = signal<Subject>();
  readonly isOnPlan = signal(false);
  readonly showsMind = signal(true);
  /** The latest mark, while it is fresh. A sighting outlasts the shots that follow it. */
  readonly mark = computed(() => {
    const tick = this.tick.value;
    const fresh = this.marks.slice(this.marksUpTo(tick - LINGER), this.marksUpTo(tick));
    const here = fresh.filter((mark) => mark.tick === tick);
    return here.find(isSighting) ?? here.at(-1) ?? fresh.findLast(isSighting) ?? fresh.at(-1);
  });
  /** Whose eyes are on offer: those of the guardian that the mark is about. */
  readonly witness = computed(() => {
    const guardian = this.mark.value?.guardian;
    return guardian === this.subject.value && !this.isOnPlan.value ? undefined : guardian;
  });
  /** The tick has not come by playing. Whoever shows it clears this. */
  hasJumped = true;
  /** In ticks: `tick` is the first whole one at or after it. */
  private position = 0;

  constructor(playback: Playback) {
    const { moments, world, replay } = playback;
    this.playback = playback;
    this.marks = marksIn(moments);
    this.subjects = [undefined, ...world.guardians.filter(({ id }) => replay.guardians[id])];
  }

  /** How far the moment lies between the tick before and `tick`, from 0 to 1. */
  get blend(): number {
    return 1 + this.position - this.tick.value;
  }

  /** Lets so many real seconds go by, and returns how many of the game's did. */
  pass(seconds: number): number {
    if (!this.isPlaying.value || this.hasJumped) return 0;
    const { position } = this;
    this.moveTo(position + seconds * this.speed.value * TICKS_PER_SECOND);
    if (this.position === this.playback.replay.ticks) this.isPlaying.value = false;
    return (this.position - position) / TICKS_PER_SECOND;
  }

  seek(tick: number): void {
    const before = this.tick.value;
    this.moveTo(Math.round(tick));
    this.hasJumped ||= this.tick.value !== before || this.isPlaying.value;
  }

  stopAt(tick: number): void {
    this.seek(tick);
    this.isPlaying.value = false;
  }

  togglePlaying(): void {
    if (this.tick.value === this.playback.replay.ticks) this.seek(0);
    this.isPlaying.value = !this.isPlaying.value;
  }

  /** Past the first and the last are the start and the end. */
  goToMark(way: -1 | 1): void {
    const tick = this.tick.value;
    const before = tick - (this.isPlaying.value ? JUST_PASSED : 1);
    const mark: Mark | undefined = this.marks[way > 0 ? this.marksUpTo(tick) : this.marksUpTo(before) - 1];
    this.stopAt(mark?.tick ?? way * Infinity);
  }

  changeSpeed(way: -1 | 1): void {
    this.speed.value = SPEEDS[clamp(SPEEDS.indexOf(this.speed.value) + way, 0, SPEEDS.length - 1)];
  }

  changeSubject(way: -1 | 1): void {
    const { subjects } = this;
    this.subject.value = subjects.at((subjects.indexOf(this.subject.value) + way) % subjects.length);
  }

  lookThroughWitness(): void {
    if (!this.witness.value) return;
    this.subject.value = this.witness.value;
    this.isOnPlan.value = false;
  }

  nameOf(subject: Subject): string {
    const { bot } = this.playback.replay;
    if (subject) return say(WORDS.guardian, { kind: KINDS[subject.kind].name, number: subject.id });
    return bot === undefined ? say(WORDS.hunter) : say(WORDS.bot, { bot });
  }

  private moveTo(position: number): void {
    this.position = clamp(position, 0, this.playback.replay.ticks);
    this.tick.value = Math.ceil(this.position);
  }

  private marksUpTo(tick: number): number {
    return countUpTo(this.marks.length, (index) => this.marks[index].tick, tick);
  }
}

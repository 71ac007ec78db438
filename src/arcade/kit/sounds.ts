// Instruments and jingles that the arcade games share.
import { lyre, run } from '../../platform/audio/instruments.ts';
import { pitchOf } from '../../platform/audio/notes.ts';
import type { Sound, Voice } from '../../platform/audio/sound.ts';

/** A pure tone that slides from one pitch to another, in hertz. */
export function glide(from: number, to: number, seconds: number, gain: number): Voice {
  return { wave: 'sine', from, to, seconds, gain };
}

/** A band of noise that slides likewise. */
export function hiss(from: number, to: number, seconds: number, gain: number): Voice {
  return { wave: 'noise', from, to, seconds, gain };
}

/** The lyre, playing semitones above `hertz` one after another. */
export function flourish(hertz: number, semitones: readonly number[], gapSeconds: number): Sound {
  const pitches = semitones.map((semitone) => hertz * pitchOf(semitone));
  return run(lyre, pitches, gapSeconds, 0.5, 0.16);
}

export const DRUM: Sound = [
  { wave: 'sine', from: 130, to: 48, seconds: 0.22, gain: 0.3 },
  { wave: 'noise', from: 500, seconds: 0.04, gain: 0.08 },
];

export const RATTLE: Sound = [{ wave: 'noise', from: 7000, seconds: 0.06, gain: 0.07 }];

export const JINGLES = {
  gift: flourish(587, [0, 7, 12, 19], 0.05),
  extraLife: flourish(587, [0, 4, 7, 12, 7, 12, 16], 0.08),
  waveCleared: flourish(294, [0, 7, 12, 14, 19, 24], 0.09),
  won: flourish(294, [0, 4, 7, 12, 16, 19, 24, 19, 24], 0.1),
  lost: flourish(294, [7, 5, 3, 1, 0, -12], 0.17),
} satisfies Record<string, Sound>;

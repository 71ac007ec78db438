// Instruments and jingles that the arcade games share, and a short way to write a line of music.
import type { Sound } from '../../platform/audio/sound.ts';

/** Reads steps such as `0 . 7 12`: semitones, or a dot for a rest. Bar lines (`|`) are for the eye. */
export function notes(line: string): (number | null)[] {
  return (line.match(/-?\d+|\./g) ?? []).map((step) => (step === '.' ? null : Number(step)));
}

/** A plucked string. */
export function lyre(hertz: number, gain: number, seconds = 0.7): Sound {
  return [
    { wave: 'triangle', from: hertz, seconds, gain },
    { wave: 'sawtooth', from: hertz, seconds: seconds / 4, gain: gain / 3, lowPass: hertz * 5 },
  ];
}

/** The lyre, playing semitones above `hertz` one after another. */
export function flourish(hertz: number, semitones: readonly number[], gapSeconds: number): Sound {
  return semitones.flatMap((semitone, i) =>
    lyre(hertz * 2 ** (semitone / 12), 0.16, 0.5).map((voice) => ({ ...voice, delay: i * gapSeconds })),
  );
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
} satisfies Record<string, Sound>;

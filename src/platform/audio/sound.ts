// Sounds and music as plain data. Each game describes its own, and the mixer synthesises them.

/** One oscillator or noise under an envelope. */
export interface Voice {
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** Hertz at the start. For noise, the centre of the band that is heard. */
  readonly from: number;
  /** Hertz at the end, where the pitch glides. */
  readonly to?: number;
  readonly seconds: number;
  /** Peak level, from 0 to 1. */
  readonly gain: number;
  /** Seconds to reach the peak; a few milliseconds if left out. It then dies away. */
  readonly attack?: number;
  /** Seconds after the sound's start. */
  readonly delay?: number;
  /** Cut-off of a low-pass filter, in hertz. */
  readonly lowPass?: number;
}

export type Sound = readonly Voice[];

/** Where a sound is heard from, and how this one differs from the recipe. */
export interface Panning {
  readonly gain?: number;
  /** From -1, left, to 1, right. */
  readonly pan?: number;
  /** From 0, in the open, to 1, behind thick walls: duller and quieter. */
  readonly muffle?: number;
  /** Multiplies every frequency. */
  readonly pitch?: number;
}

/** One instrument's line in a tune. */
export interface Part {
  readonly instrument: Sound;
  /** One entry a step, repeated: semitones above the instrument's own pitch, or null for a rest. */
  readonly notes: readonly (number | null)[];
  /** The part plays while the intensity lies in this range, ends included. Always, if left out. */
  readonly intensity?: readonly [number, number];
}

export interface Tune {
  readonly stepSeconds: number;
  readonly parts: readonly Part[];
}

/** A running game's way to the speakers. It is silent before the first gesture and during a pause. */
export interface Speaker {
  play(sound: Sound, placement?: Panning): void;
  /** Keeps `tune` playing while it is called on every tick. `intensity` runs from 0 to 1. */
  playMusic(tune: Tune, intensity?: number): void;
}

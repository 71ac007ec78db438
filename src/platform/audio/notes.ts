// Notes: a short way to write a part of a tune, and the pitch of each.

/** Reads steps such as `0 . 7 12`: semitones, or a dot for a rest. Bar lines (`|`) are for the eye. */
export function notes(line: string): (number | null)[] {
  return line.split(/[\s|]+/).map((step) => (step === '.' ? null : Number(step)));
}

/** What a frequency is multiplied by to rise so many semitones. */
export function pitchOf(semitones: number): number {
  return 2 ** (semitones / 12);
}

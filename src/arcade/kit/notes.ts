// A short way to write a part of a tune.

/** Semitones parted by spaces, with `.` for a rest. A `|` marks a bar, for the reader only. */
export function notes(line: string): (number | null)[] {
  return line.split(/[\s|]+/).map((note) => (note === '.' ? null : Number(note)));
}

// Refuses what is past the limits, in the same words for text and for JSON.
import { type Place, type Report, START_OF_FILE } from './diagnostic.ts';
import { LIMITS } from './maze.ts';

/** With commas. `toLocaleString` takes longer to load than a maze takes to compile. */
function spell(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function megabytes(bytes: number): string {
  return `${bytes >> 20} MB`;
}

/** Reports a maze with a side past the limit, and returns whether it has one. */
export function refuseSize(width: number, height: number, place: Place, report: Report): boolean {
  if (width <= LIMITS.side && height <= LIMITS.side) return false;
  const side = spell(LIMITS.side);
  const message = `the maze is more than ${side} cells ${width > LIMITS.side ? 'wide' : 'tall'}`;
  report.error('too-large', place, message, `the limit is ${side} × ${side} cells`);
  return true;
}

export function refuseCrowd(place: Place, report: Report): void {
  const message = `the maze has more than ${spell(LIMITS.guardians)} guardians`;
  report.error('too-many-guardians', place, message, 'that is the limit; remove some');
}

/** For things that would not fit in JSON that can be opened again. */
export function refuseClutter(place: Place, report: Report): void {
  const message = `the maze has more things than ${megabytes(LIMITS.jsonBytes)} of JSON can list`;
  const help = 'that is the limit; remove some, or give the images shorter names';
  report.error('too-many-things', place, message, help);
}

export function refuseFileSize(limit: number, report: Report): void {
  const message = `the file is larger than ${megabytes(limit)}`;
  report.error('too-large', START_OF_FILE, message, 'that is the limit; check that this is the right file');
}

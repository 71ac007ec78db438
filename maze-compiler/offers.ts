// An offer is a few header lines that settle what a diagnostic asks. It is taken by writing them into
// the maze's text, or by passing them as `legend` to the compiler.
import type { Offer } from './diagnostic.ts';
import type { Fault } from './faults.ts';
import { readAlone } from './text/header.ts';

/** Adds the hunter, the treasure and the guardians that a maze lacks. */
export const POPULATE: Offer = ['populate = yes'];

export const CARRY: Offer = ['goal = carry'];

/** What is wrong with a line that is given as `--legend`, if anything is. */
export function faultOfLegendLine(line: string): Fault | undefined {
  const { name, fault } = readAlone(line);
  if (fault) return fault;
  return name === undefined || /[\r\n]/.test(line) ? { cause: 'not-a-legend-line', given: line } : undefined;
}

/** The text with the offer's lines at its top, in place of any that set the same things. */
export function takeOffer(text: string, offer: Offer): string {
  const ending = /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
  const names = new Set(offer.map((line) => readAlone(line).name));
  const rest = text
    .replace(/^\uFEFF/, '')
    .replace(/^[^\S\r\n]*\S{1,40}[^\S\r\n]*=.*(\r\n|\r|\n)/gm, (line) => {
      const { name } = readAlone(line.trimEnd());
      return name !== undefined && names.has(name) ? '' : line;
    });
  // A blank line keeps a top wall of dashes from being read as a rule under the offer.
  const opensWithSetting = readAlone(/^.*/.exec(rest)?.[0] ?? '').name !== undefined || /^[\r\n]/.test(rest);
  return [...offer, ...(opensWithSetting ? [] : ['']), rest].join(ending);
}

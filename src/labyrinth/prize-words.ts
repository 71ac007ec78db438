// What a cabinet gives for a win, in words that fit after "Prize:".
import type { Cabinet } from '../../maze-compiler/maze.ts';
import type { Phrase } from '../platform/language.ts';

const PRIZES: Readonly<Record<Cabinet['prize'], Phrase>> = {
  red: { en: 'a way through the red doors', fr: 'l’ouverture des portes rouges' },
  blue: { en: 'a way through the blue doors', fr: 'l’ouverture des portes bleues' },
  green: { en: 'a way through the green doors', fr: 'l’ouverture des portes vertes' },
  gold: { en: 'a way through the gold doors', fr: 'l’ouverture des portes dorées' },
  violet: { en: 'a way through the violet doors', fr: 'l’ouverture des portes violettes' },
  orange: { en: 'a way through the orange doors', fr: 'l’ouverture des portes orange' },
  pink: { en: 'a way through the pink doors', fr: 'l’ouverture des portes roses' },
  white: { en: 'a way through the white doors', fr: 'l’ouverture des portes blanches' },
  crossbow: { en: 'a crossbow', fr: 'une arbalète' },
  scattergun: { en: 'a scattergun', fr: 'un tromblon' },
  lance: { en: 'a sun lance', fr: 'une lance solaire' },
  medkit: { en: 'a medkit', fr: 'une trousse de soins' },
};

export function prizeOf(cabinet: Pick<Cabinet, 'prize'>): Phrase {
  return PRIZES[cabinet.prize];
}

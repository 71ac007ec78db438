// The words of the HUD's panels.
import type { Lock } from '../../../../maze-compiler/maze.ts';
import { FRENCH_COLOURS } from '../../../../maze-compiler/things.ts';
import { fill, type Phrase } from '../../../platform/language.ts';

export const WORDS = {
  takeTreasure: { en: 'Take the treasure', fr: 'Prenez le trésor' },
  carryOut: { en: 'Carry it out', fr: 'Rapportez-le' },
  reachExit: { en: 'Reach an exit', fr: 'Gagnez une sortie' },
  health: { en: 'Health', fr: 'Santé' },
  shadow: { en: 'In shadow', fr: 'Dans l’ombre' },
  dim: { en: 'Half lit', fr: 'Pénombre' },
  lit: { en: 'In the light', fr: 'En lumière' },
  hidden: { en: 'Hidden', fr: 'Caché' },
  witnessed: { en: 'Seen hiding', fr: 'Vu entrer' },
  veiled: { en: 'In smoke', fr: 'Dans la fumée' },
  silent: { en: 'Silent', fr: 'Aucun bruit' },
  carried: { en: 'Noise: {reach}', fr: 'Bruit : {reach}' },
  heard: { en: 'Heard! {reach}', fr: 'Entendu ! {reach}' },
  oneCell: { en: '1 cell', fr: '1 case' },
  cells: { en: '{count} cells', fr: '{count} cases' },
  par: { en: 'par {time}', fr: 'réf. {time}' },
  spotted: { en: 'Spotted', fr: 'Repéré' },
  alarm: { en: 'Alarm', fr: 'Alarme' },
  searching: { en: 'Hunted', fr: 'Recherché' },
  prize: { en: 'Prize: {prize}', fr: 'Prix : {prize}' },
  because: { en: '{what}: {why}', fr: '{what} : {why}' },
} satisfies Record<string, Phrase>;

export const colourOf = (lock: Lock): Phrase => ({ en: lock, fr: FRENCH_COLOURS[lock] });

/** How far a noise carried, and whether anyone heard it. */
export function noiseWords({ range, hearers }: Readonly<{ range: number; hearers: number }>): Phrase {
  const reach = range > 1 ? fill(WORDS.cells, { count: Math.ceil(range) }) : WORDS.oneCell;
  return fill(hearers > 0 ? WORDS.heard : WORDS.carried, { reach });
}

// The words of the HUD's panels.
import type { Lock } from '../../../../maze-compiler/maze.ts';
import type { Phrase } from '../../../platform/language.ts';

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
  carried: { en: 'Noise: {cells} cells', fr: 'Bruit : {cells} cases' },
  heard: { en: 'Heard! {cells} cells', fr: 'Entendu ! {cells} cases' },
  par: { en: 'par {time}', fr: 'réf. {time}' },
  spotted: { en: 'Spotted', fr: 'Repéré' },
  alarm: { en: 'Alarm', fr: 'Alarme' },
  searching: { en: 'Hunted', fr: 'Recherché' },
  prize: { en: 'Prize: {prize}', fr: 'Prix : {prize}' },
  because: { en: '{what}: {why}', fr: '{what} : {why}' },
} satisfies Record<string, Phrase>;

/** The French agree with a key, a door and a gate. */
export const LOCK_NAMES: Readonly<Record<Lock, Phrase>> = {
  red: { en: 'red', fr: 'rouge' },
  blue: { en: 'blue', fr: 'bleue' },
  green: { en: 'green', fr: 'verte' },
  gold: { en: 'gold', fr: 'dorée' },
  violet: { en: 'violet', fr: 'violette' },
  orange: { en: 'orange', fr: 'orange' },
  pink: { en: 'pink', fr: 'rose' },
  white: { en: 'white', fr: 'blanche' },
};

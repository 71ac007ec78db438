// The words of the map, and of the one after a run.
import type { Phrase } from '../../../platform/language.ts';

export const WORDS = {
  runMap: { en: 'Map of this run', fr: 'Carte de cette partie' },
  yourRoute: { en: 'You', fr: 'Vous' },
  guardians: { en: 'Guardians', fr: 'Gardiens' },
  fallen: { en: 'Felled', fr: 'Abattus' },
  fights: { en: 'Fights', fr: 'Combats' },
} satisfies Record<string, Phrase>;

export const LEGEND = {
  hunter: { en: 'You', fr: 'Vous' },
  goal: { en: 'Goal', fr: 'But' },
  key: { en: 'Key', fr: 'Clé' },
  door: { en: 'Locked door', fr: 'Porte fermée' },
  cabinet: { en: 'Cabinet', fr: 'Borne' },
  teleporter: { en: 'Teleporter', fr: 'Téléporteur' },
  medkit: { en: 'Medkit', fr: 'Soins' },
  weapon: { en: 'Weapon', fr: 'Arme' },
  secret: { en: 'Secret', fr: 'Secret' },
  cracked: { en: 'Cracked wall', fr: 'Mur fissuré' },
  crate: { en: 'Crate', fr: 'Caisse' },
} satisfies Record<string, Phrase>;

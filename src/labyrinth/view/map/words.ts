// The words of the map, and of the one after a run.
import type { Phrase } from '../../../platform/language.ts';

export const WORDS = {
  runMap: { en: 'Map of this run', fr: 'Carte de cette partie' },
  yourRoute: { en: 'You', fr: 'Vous' },
  goal: { en: 'Goal', fr: 'But' },
  guardians: { en: 'Guardians', fr: 'Gardiens' },
  fallen: { en: 'Felled', fr: 'Abattus' },
  asleep: { en: 'Asleep', fr: 'Endormi' },
  dormant: { en: 'Statue', fr: 'Statue' },
  stopped: { en: 'Stopped', fr: 'Figé' },
  carrier: { en: 'Has a key', fr: 'Porte une clé' },
  evidence: { en: 'Alerted them', fr: 'Cause de l’alerte' },
  lastBlow: { en: 'Last blow', fr: 'Coup fatal' },
  fights: { en: 'Fights', fr: 'Combats' },
} satisfies Record<string, Phrase>;

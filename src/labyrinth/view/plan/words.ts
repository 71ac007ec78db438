// The words of the map after a run.
import type { Phrase } from '../../../platform/language.ts';

export const WORDS = {
  runMap: { en: 'Map of this run', fr: 'Carte de cette partie' },
  yourRoute: { en: 'You', fr: 'Vous' },
  guardians: { en: 'Guardians', fr: 'Gardiens' },
  fallen: { en: 'Felled', fr: 'Abattus' },
  fights: { en: 'Fights', fr: 'Combats' },
} satisfies Record<string, Phrase>;

// The words for what taking an offer does, as they follow "to" or stand on a button.
import type { Offer } from '../diagnostic.ts';
import { CARRY } from '../offers.ts';
import { list, type Phrase, quote } from './wording.ts';

const MEANINGS: Record<string, Phrase> = {
  wall: { en: 'wall', fr: 'un mur' },
  floor: { en: 'floor', fr: 'du sol' },
  hunter: { en: 'the hunter', fr: 'le chasseur' },
  treasure: { en: 'the treasure', fr: 'le trésor' },
  guardian: { en: 'a guardian', fr: 'un gardien' },
  teleporter: { en: 'a teleporter', fr: 'un téléporteur' },
};

const POPULATING: Phrase = { en: 'add what the maze lacks', fr: 'ajouter ce qui manque au labyrinthe' };

/** Such as "read `0` as wall and `1` as floor". */
export function labelOf(offer: Offer): Phrase {
  if (String(offer) === String(CARRY))
    return { en: 'have the treasure carried out', fr: 'faire emporter le trésor' };
  const lines = offer.map((line) => line.split(' = '));
  const isPopulating = lines.some(([name]) => name === 'populate');
  const phrases = [...new Set(lines.map(([, phrase]) => phrase))].filter((phrase) => phrase in MEANINGS);
  const say = (language: keyof Phrase, read: string, as: string, and: string): string => {
    const readings = phrases.map((phrase) => {
      const symbols = lines.filter((line) => line[1] === phrase).map(([symbol]) => quote(symbol));
      return `${symbols.join(' ')} ${as} ${MEANINGS[phrase][language]}`;
    });
    const steps = readings.length > 0 ? [`${read} ${list(readings, and)}`] : [];
    return [...steps, ...(isPopulating ? [POPULATING[language]] : [])].join(`, ${and} `);
  };
  return { en: say('en', 'read', 'as', 'and'), fr: say('fr', 'lire', 'comme', 'et') };
}

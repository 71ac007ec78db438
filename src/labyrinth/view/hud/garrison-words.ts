// The garrison's state, and the evidence that it goes by.
import { fill, type Phrase } from '../../../platform/language.ts';
import type { Evidence, Vigilance } from '../../rules/guardians/vigilance.ts';
import { WORDS } from './words.ts';

const VIGILANCE: Readonly<Record<Vigilance, Phrase>> = {
  'at-ease': { en: 'At ease', fr: 'Au calme' },
  wary: { en: 'Wary', fr: 'Méfiance' },
  roused: { en: 'Roused', fr: 'Alerte' },
};

const EVIDENCE: Readonly<Record<Evidence, Phrase>> = {
  'dark-torch': { en: 'a dark torch', fr: 'torche éteinte' },
  'open-door': { en: 'an open door', fr: 'porte ouverte' },
  'missing-loot': { en: 'missing loot', fr: 'butin disparu' },
  'missing-comrade': { en: 'one is missing', fr: 'un absent' },
  'stopped-comrade': { en: 'one found stopped', fr: 'gardien figé' },
  'fallen-comrade': { en: 'one found fallen', fr: 'gardien abattu' },
  gunfire: { en: 'gunfire', fr: 'coups de feu' },
  intruder: { en: 'you were seen', fr: 'on vous a vu' },
  gong: { en: 'the gong', fr: 'le gong' },
  treasure: { en: 'the theft', fr: 'trésor volé' },
};

/** Such as "Wary: a dark torch". */
export function warinessWords(state: Vigilance, evidence?: Evidence): Phrase {
  return evidence
    ? fill(WORDS.because, { what: VIGILANCE[state], why: EVIDENCE[evidence] })
    : VIGILANCE[state];
}

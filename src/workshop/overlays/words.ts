// What the overlays' legends say.
import type { Phrase } from '../../platform/language.ts';
import type { NoiseName } from './layer.ts';

export const WORDS = {
  legend: { en: 'Legend', fr: 'Légende' },
  dark: { en: 'Dark', fr: 'Noir' },
  fullLight: { en: 'Full light', fr: 'Pleine lumière' },
  ifLit: { en: 'Hidden by the dark', fr: 'Caché par l’ombre' },
  seen: { en: 'Seen', fr: 'Vu' },
  beat: { en: 'Beat', fr: 'Ronde' },
  inView: { en: 'Time in view:', fr: 'Temps sous le regard :' },
  never: { en: 'None', fr: 'Aucun' },
  upTo: { en: '≤ {value}%', fr: '≤ {value} %' },
  over: { en: 'More', fr: 'Plus' },
  range: { en: '{cells} cells', fr: '{cells} cases' },
  heardBy: { en: 'Heard by {count}', fr: 'Entendu par {count}' },
  silent: { en: 'Silent here', fr: 'Aucun bruit ici' },
  noSource: { en: 'Point at the floor.', fr: 'Pointez le sol.' },
  moment: { en: 'Time into the game', fr: 'Temps de jeu écoulé' },
  whichNoise: { en: 'Which noise', fr: 'Quel bruit' },
  tooWide: {
    en: 'An overlay covers about 300 × 300 cells at most. Zoom in to see it.',
    fr: 'Un calque couvre environ 300 × 300 cases au plus. Agrandissez le plan pour le voir.',
  },
  lacksEnds: {
    en: 'Draw the hunter and the treasure to see it.',
    fr: 'Dessinez le chasseur et le trésor pour le voir.',
  },
} satisfies Record<string, Phrase>;

export const NOISE_NAMES: Readonly<Record<NoiseName, Phrase>> = {
  sneak: { en: 'Sneaking', fr: 'Pas de loup' },
  walk: { en: 'Walking', fr: 'Marche' },
  run: { en: 'Running', fr: 'Course' },
  pebble: { en: 'A pebble', fr: 'Caillou' },
  crossbow: { en: 'The crossbow', fr: 'Arbalète' },
  scattergun: { en: 'The scattergun', fr: 'Tromblon' },
  lance: { en: 'The sun lance', fr: 'Lance solaire' },
  blow: { en: 'A blow on a wall', fr: 'Coup sur un mur' },
  blast: { en: 'A wall’s fall', fr: 'Chute d’un mur' },
  fall: { en: 'A guardian’s fall', fr: 'Chute d’un gardien' },
  shout: { en: 'A shout', fr: 'Cri' },
  gong: { en: 'A gong', fr: 'Gong' },
};

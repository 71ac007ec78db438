// The words of the settings.
import type { Phrase } from '../../platform/language.ts';

export const WORDS = {
  game: { en: 'Game', fr: 'Jeu' },
  controls: { en: 'Controls', fr: 'Commandes' },
  picture: { en: 'Picture', fr: 'Image' },
  sound: { en: 'Sound', fr: 'Son' },
  save: { en: 'Save', fr: 'Sauvegarde' },

  language: { en: 'Language', fr: 'Langue' },
  auto: { en: 'As the browser', fr: 'Celle du navigateur' },
  en: { en: 'English', fr: 'English' },
  fr: { en: 'Français', fr: 'Français' },
  difficulty: { en: 'Difficulty', fr: 'Difficulté' },
  easy: { en: 'Easy', fr: 'Facile' },
  normal: { en: 'Normal', fr: 'Normale' },
  hard: { en: 'Hard', fr: 'Difficile' },
  custom: { en: 'Custom', fr: 'Sur mesure' },
  customNote: { en: 'A custom run sets no record.', fr: 'Une partie sur mesure n’établit aucun record.' },
  outOfRange: { en: 'From {min} to {max}.', fr: 'De {min} à {max}.' },
  notWhole: { en: 'A whole number from {min} to {max}.', fr: 'Un entier de {min} à {max}.' },
  thresholds: {
    en: 'The low threshold must not be above the high one.',
    fr: 'Le seuil bas ne doit pas dépasser le seuil haut.',
  },
  fromNextRun: {
    en: 'Difficulty and quality apply from the next start.',
    fr: 'La difficulté et la qualité s’appliquent à la prochaine partie.',
  },
  captions: { en: 'Captions', fr: 'Sous-titres' },
  passCabinets: { en: 'Offer to pass a lost cabinet', fr: 'Proposer de passer une borne perdue' },

  sensitivity: { en: 'Look sensitivity', fr: 'Sensibilité du regard' },
  invert: { en: 'Invert up and down', fr: 'Inverser haut et bas' },
  keysFor: { en: 'Keys for', fr: 'Touches pour' },
  pressKey: { en: 'Press a key…', fr: 'Appuyez…' },
  reservedKey: {
    en: 'That key belongs to the browser or to the pause.',
    fr: 'Cette touche est réservée au navigateur ou à la pause.',
  },
  reset: { en: 'Restore the defaults', fr: 'Réinitialiser' },

  quality: { en: 'Quality', fr: 'Qualité' },
  low: { en: 'Low', fr: 'Basse' },
  medium: { en: 'Medium', fr: 'Moyenne' },
  high: { en: 'High', fr: 'Haute' },
  fieldOfView: { en: 'Field of view', fr: 'Champ de vision' },
  bob: { en: 'Head bob', fr: 'Balancement' },
  shake: { en: 'Screen shake', fr: 'Secousses' },
  flashes: { en: 'Flashes', fr: 'Éclairs' },
  fullscreen: { en: 'Full screen', fr: 'Plein écran' },

  masterVolume: { en: 'Volume', fr: 'Volume' },
  musicVolume: { en: 'Music', fr: 'Musique' },
  effectsVolume: { en: 'Effects', fr: 'Effets' },

  saveNote: {
    en: 'Progress, records, settings and drafts are kept in this browser. An import adds to them.',
    fr: 'Progression, records, réglages et brouillons restent dans ce navigateur. Un import s’y ajoute.',
  },
  export: { en: 'Export', fr: 'Exporter' },
  import: { en: 'Import', fr: 'Importer' },
  imported: { en: 'The save has been imported.', fr: 'La sauvegarde a été importée.' },
  unchanged: { en: 'Nothing has been changed.', fr: 'Rien n’a été modifié.' },
} satisfies Record<string, Phrase>;

// The words of the settings.
import type { Phrase } from '../../platform/language.ts';
import type { Refusal } from '../../platform/save/transfer.ts';

export const SETTING_WORDS = {
  game: { en: 'Game', fr: 'Jeu' },
  controls: { en: 'Controls', fr: 'Commandes' },
  picture: { en: 'Picture', fr: 'Image' },
  sound: { en: 'Sound', fr: 'Son' },
  save: { en: 'Save', fr: 'Sauvegarde' },

  language: { en: 'Language', fr: 'Langue' },
  auto: { en: 'As the browser', fr: 'Celle du navigateur' },
  en: { en: 'English', fr: 'English' },
  fr: { en: 'Français', fr: 'Français' },
  difficulty: { en: 'Difficulty of the labyrinth', fr: 'Difficulté du labyrinthe' },
  easy: { en: 'Easy', fr: 'Facile' },
  normal: { en: 'Normal', fr: 'Normale' },
  hard: { en: 'Hard', fr: 'Difficile' },
  custom: { en: 'Custom', fr: 'Sur mesure' },
  customNote: {
    en: 'A number that you set holds in every maze. An empty field leaves the maze’s own, as at normal. No record is kept.',
    fr: 'Un nombre saisi vaut dans tous les labyrinthes. Un champ vide laisse celui du labyrinthe, comme en normal. Aucun record.',
  },
  numbersFor: { en: 'Numbers for', fr: 'Rubrique' },
  outOfRange: { en: 'From {min} to {max}.', fr: 'De {min} à {max}.' },
  notWhole: { en: 'A whole number from {min} to {max}.', fr: 'Un entier de {min} à {max}.' },
  thresholds: {
    en: 'The low threshold must not be above the high one.',
    fr: 'Le seuil bas ne doit pas dépasser le seuil haut.',
  },
  difficultyNote: {
    en: 'It applies to the labyrinth alone, from the next start. The arcade has one difficulty.',
    fr: 'Elle ne vaut que pour le labyrinthe, dès la prochaine partie. L’arcade n’a qu’une difficulté.',
  },
  captions: { en: 'Captions', fr: 'Sous-titres' },
  ownGhost: { en: 'Race the ghost of your best run', fr: 'Affronter le fantôme de votre record' },
  passCabinets: { en: 'Offer to pass a lost cabinet', fr: 'Proposer de passer une borne perdue' },

  sensitivity: { en: 'Look sensitivity', fr: 'Sensibilité du regard' },
  invert: { en: 'Invert up and down', fr: 'Inverser haut et bas' },
  keysFor: { en: 'Keys for', fr: 'Touches pour' },
  pressKey: { en: 'Press a key, or click here…', fr: 'Une touche, ou un clic ici…' },
  reservedKey: {
    en: 'That key belongs to the browser or to the pause.',
    fr: 'Cette touche est réservée au navigateur ou à la pause.',
  },
  reset: { en: 'Restore the defaults', fr: 'Réinitialiser' },
  pad: { en: 'Gamepad', fr: 'Manette' },
  sticksOf: { en: 'Sticks of {pad}', fr: 'Sticks de {pad}' },
  moveRight: { en: 'Move right', fr: 'Aller à droite' },
  moveBack: { en: 'Move back', fr: 'Reculer' },
  lookRight: { en: 'Look right', fr: 'Regarder à droite' },
  lookDown: { en: 'Look down', fr: 'Regarder en bas' },
  pushStick: { en: 'Push the stick that way…', fr: 'Poussez le stick ainsi…' },
  resetSticks: { en: 'Restore the sticks', fr: 'Réinitialiser les sticks' },

  quality: { en: 'Quality', fr: 'Qualité' },
  qualityNote: {
    en: 'Quality applies from the next start.',
    fr: 'La qualité s’applique dès la prochaine partie.',
  },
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
  importTitle: { en: 'Import a save', fr: 'Importer une sauvegarde' },
  importing: { en: 'Reading the save…', fr: 'Lecture de la sauvegarde…' },
  clashes: {
    en: 'Its records, medals and drafts will be added to yours. These settings differ:',
    fr: 'Ses records, médailles et brouillons s’ajouteront aux vôtres. Ces réglages diffèrent :',
  },
  mine: { en: 'Yours', fr: 'Les vôtres' },
  theirs: { en: 'The file’s', fr: 'Ceux du fichier' },
  keepMine: { en: 'Keep mine', fr: 'Garder les miens' },
  takeTheirs: { en: 'Take the file’s', fr: 'Prendre ceux du fichier' },
  yes: { en: 'Yes', fr: 'Oui' },
  no: { en: 'No', fr: 'Non' },
  usual: { en: 'The default', fr: 'Par défaut' },
  imported: { en: 'The save has been imported.', fr: 'La sauvegarde a été importée.' },
  unchanged: { en: 'Nothing has been changed.', fr: 'Rien n’a été modifié.' },
} satisfies Record<string, Phrase>;

export const REFUSALS: Readonly<Record<Refusal['reason'], Phrase>> = {
  notASave: { en: 'That file is not a Dédale save.', fr: 'Ce fichier n’est pas une sauvegarde de Dédale.' },
  tooLarge: { en: 'That file is larger than {limit} MB.', fr: 'Ce fichier dépasse {limit} Mo.' },
  newer: {
    en: 'That save comes from a newer version of the game.',
    fr: 'Cette sauvegarde vient d’une version plus récente du jeu.',
  },
  damaged: {
    en: 'That save holds something impossible, at {place}.',
    fr: 'Cette sauvegarde contient une valeur impossible, à {place}.',
  },
};

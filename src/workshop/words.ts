// What the workshop says, outside its dialogs.
import type { Phrase } from '../platform/language.ts';

export const WORDS = {
  workshop: { en: 'Workshop', fr: 'Atelier' },
  leave: { en: 'Back to the menu', fr: 'Retour au menu' },
  draftName: { en: 'Name of the draft', fr: 'Nom du brouillon' },
  drafts: { en: 'Drafts', fr: 'Brouillons' },
  create: { en: 'New', fr: 'Nouveau' },
  open: { en: 'Open', fr: 'Ouvrir' },
  share: { en: 'Share', fr: 'Partager' },
  playtest: { en: 'Playtest', fr: 'Tester' },
  help: { en: 'Help', fr: 'Aide' },
  play: { en: 'Play', fr: 'Jouer' },
  close: { en: 'Close', fr: 'Fermer' },
  remove: { en: 'Delete', fr: 'Supprimer' },
  unsaved: { en: 'Not saved: download', fr: 'Non enregistré : télécharger' },

  mazeText: { en: 'Text of the maze', fr: 'Texte du labyrinthe' },
  position: { en: 'Line {line}, column {column}', fr: 'Ligne {line}, colonne {column}' },
  overwrite: { en: 'Overwrite', fr: 'Refrappe' },
  overwriteHelp: {
    en: 'Type over the drawing, or push it aside',
    fr: 'Taper par-dessus le dessin, ou le décaler',
  },
  undo: { en: 'Undo', fr: 'Annuler' },
  redo: { en: 'Redo', fr: 'Rétablir' },
  problems: { en: 'Problems', fr: 'Problèmes' },
  error: { en: 'Error', fr: 'Erreur' },
  warning: { en: 'Warning', fr: 'Attention' },
  sound: { en: 'Ready to play', fr: 'Prêt à jouer' },
  flawed: { en: 'Playable. Warnings: {count}', fr: 'Jouable. Avertissements : {count}' },
  broken: { en: 'Errors: {count}', fr: 'Erreurs : {count}' },
  mendFirst: {
    en: 'Mend the error on line {line} first.',
    fr: 'Corrigez d’abord l’erreur de la ligne {line}.',
  },
  starterComment: {
    en: '# Type here, or paint on the plan.\n# F2 plays the maze, and comes back.',
    fr: '# Écrivez ici, ou peignez sur le plan.\n# F2 lance le jeu, puis ramène ici.',
  },

  plan: { en: 'Plan of the maze', fr: 'Plan du labyrinthe' },
  blankPlan: { en: 'Drag here to draw the first walls.', fr: 'Tracez ici les premiers murs.' },
  tools: { en: 'Tools', fr: 'Outils' },
  pieces: { en: 'Pieces', fr: 'Éléments' },
  point: { en: 'Point and pan', fr: 'Pointer et déplacer' },
  eraser: { en: 'Eraser', fr: 'Gomme' },
  worth: { en: 'Worth', fr: 'Valeur' },
  noteText: { en: 'Its text', fr: 'Son texte' },
  noteInFrench: { en: 'In French, if it differs', fr: 'En français, s’il diffère' },
  pencil: { en: 'Pencil', fr: 'Crayon' },
  box: { en: 'Line or rectangle', fr: 'Ligne ou rectangle' },
  zoomIn: { en: 'Zoom in', fr: 'Agrandir' },
  zoomOut: { en: 'Zoom out', fr: 'Réduire' },
  fit: { en: 'Show the whole maze', fr: 'Voir tout le labyrinthe' },
  guardianCount: { en: 'Guardians: {count}', fr: 'Gardiens : {count}' },
  shortestWalk: { en: 'Route: {count}', fr: 'Trajet : {count}' },
  plainMaze: {
    en: 'A plain maze must be converted before it is painted.',
    fr: 'Un labyrinthe simple doit être converti avant d’être peint.',
  },
  addGuardians: { en: 'Add guardians', fr: 'Ajouter des gardiens' },
  convert: { en: 'Convert', fr: 'Convertir' },
  notConverted: {
    en: 'This maze cannot be converted without a loss, so it stays as it is.',
    fr: 'Ce labyrinthe ne peut pas être converti sans perte : il reste tel quel.',
  },
  keepAsDrawn: { en: 'Keep as drawn', fr: 'Garder tel quel' },
  keepAsDrawnHelp: {
    en: 'Read each character as one cell, not as a grid of rooms',
    fr: 'Lire chaque caractère comme une case, et non comme une grille de salles',
  },
  noSymbolLeft: {
    en: 'Every symbol for that piece is already in use.',
    fr: 'Tous les symboles de cet élément sont déjà pris.',
  },

  careful: { en: 'Careful bot', fr: 'Robot prudent' },
  rush: { en: 'Rushing bot', fr: 'Robot pressé' },
  stop: { en: 'Stop', fr: 'Arrêter' },
  runsPlayed: { en: '{count} of {total}', fr: '{count} sur {total}' },
  staleRuns: { en: 'Edited since', fr: 'Modifié depuis' },
  winRate: { en: 'Wins', fr: 'Victoires' },
  percent: { en: '{value}%', fr: '{value} %' },
  bestTime: { en: 'Best', fr: 'Record' },
  medianTime: { en: 'Median', fr: 'Médiane' },
  deaths: { en: 'Deaths', fr: 'Morts' },
  timeouts: { en: 'Gave up', fr: 'Abandons' },
  durations: { en: 'How long the runs lasted', fr: 'Durée des parties' },

  untitled: { en: 'My maze', fr: 'Mon labyrinthe' },
  pasted: { en: 'Pasted maze', fr: 'Labyrinthe collé' },
  copyOf: { en: '{name} (copy)', fr: '{name} (copie)' },
  forked: {
    en: 'Another tab changed this draft at the same time, so your version goes on as a copy.',
    fr: 'Un autre onglet a modifié ce brouillon en même temps : votre version continue dans une copie.',
  },
  textTooLarge: {
    en: 'A maze cannot be larger than 16 MB.',
    fr: 'Un labyrinthe ne peut pas dépasser 16 Mo.',
  },
  fileTooLarge: {
    en: '“{name}” is larger than 16 MB (128 MB for JSON), the limit for a maze.',
    fr: '« {name} » dépasse 16 Mo (128 Mo en JSON), la limite pour un labyrinthe.',
  },
  notText: {
    en: '“{name}” cannot be read as plain text.',
    fr: '« {name} » ne peut pas être lu comme du texte brut.',
  },
  badJson: {
    en: '“{name}” is not a compiled maze: {fault}.',
    fr: '« {name} » n’est pas un labyrinthe compilé : {fault}.',
  },
  tooRichForText: {
    en: 'This maze has more teleporters, images or notes than text has symbols for.',
    fr: 'Ce labyrinthe a plus de téléporteurs, d’images ou de messages que le texte n’a de symboles.',
  },
  badImage: {
    en: '“{name}” is not an image that this browser can read.',
    fr: '« {name} » n’est pas une image que ce navigateur sait lire.',
  },
  posterAdded: {
    en: 'Paint on a wall, or type “{symbol}” in one, to hang “{name}”.',
    fr: 'Peignez sur un mur, ou tapez-y « {symbol} », pour accrocher « {name} ».',
  },
  missingImage: {
    en: 'the image `{name}` is missing, so a fresco stands in for it',
    fr: 'l’image `{name}` manque : une fresque la remplace',
  },
  missingImageHelp: {
    en: 'drop that file on the page, or choose it with Open',
    fr: 'déposez ce fichier sur la page, ou choisissez-le avec Ouvrir',
  },
  textAlone: {
    en: 'The text was downloaded without its images. Share gives a .zip that holds them.',
    fr: 'Le texte a été téléchargé sans ses images. Partager donne un .zip qui les contient.',
  },
  workerFailed: {
    en: 'A part of the workshop failed to run. Reload the page to try again.',
    fr: 'Une partie de l’atelier n’a pas pu s’exécuter. Rechargez la page pour réessayer.',
  },
} satisfies Record<string, Phrase>;

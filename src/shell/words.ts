// The words of the menus.
import type { Phrase } from '../platform/language.ts';
import type { SaveTrouble } from '../platform/save/store.ts';

export const WORDS = {
  palace: { en: 'The Palace of Minos', fr: 'Le Palais de Minos' },
  packs: { en: 'Packs', fr: 'Recueils' },
  by: { en: 'by {author}', fr: 'par {author}' },
  daily: { en: 'Daily maze', fr: 'Labyrinthe du jour' },
  dailySubtitle: { en: 'The same for everyone, {date}.', fr: 'Le même pour tous, {date}.' },
  depth: { en: 'Depth {depth}', fr: 'Profondeur {depth}' },
  arcade: { en: 'Arcade', fr: 'Arcade' },
  settings: { en: 'Settings', fr: 'Réglages' },
  levelsDone: { en: 'Levels done: {count}', fr: 'Niveaux finis : {count}' },
  mayBeEvicted: {
    en: 'This browser may erase your save and drafts.',
    fr: 'Ce navigateur peut effacer sauvegarde et brouillons.',
  },
  theEnd: { en: 'The end', fr: 'Fin' },

  play: { en: 'Play', fr: 'Jouer' },
  watch: { en: 'Watch', fr: 'Regarder' },
  back: { en: 'Back', fr: 'Retour' },
  anyKey: { en: 'Click, or press any key', fr: 'Cliquez, ou appuyez sur une touche' },
  carryGoal: {
    en: 'Take the treasure and carry it back out.',
    fr: 'Prenez le trésor et ressortez avec lui.',
  },
  best: { en: 'Best: {best}', fr: 'Record : {best}' },
  earlier: { en: 'Earlier drawing: {time}', fr: 'Ancien tracé : {time}' },
  addGuardians: { en: 'Add guardians and play', fr: 'Ajouter des gardiens et jouer' },
  warningAt: { en: 'Line {line}: {message}', fr: 'Ligne {line} : {message}' },
  customDoesNotCount: {
    en: 'No record or medal: the difficulty is custom.',
    fr: 'Ni record ni médaille : la difficulté est sur mesure.',
  },
  unknownPad: {
    en: 'To turn with this pad, set its sticks in Settings › Controls.',
    fr: 'Pour tourner avec cette manette, réglez ses sticks dans Réglages › Commandes.',
  },
  clickToLook: { en: 'Click to look with the mouse.', fr: 'Cliquez pour regarder avec la souris.' },
  lockRefused: {
    en: 'The browser is keeping the mouse for now. Click to ask again, or drag to look.',
    fr: 'Le navigateur garde la souris pour l’instant. Cliquez pour la redemander, ou faites glisser pour regarder.',
  },
  dragToLook: {
    en: 'Drag to look around, and click to fire.',
    fr: 'Faites glisser pour regarder, et cliquez pour tirer.',
  },
  look: { en: 'Look', fr: 'Regarder' },
  mouse: { en: 'Mouse', fr: 'Souris' },
  leftStick: { en: 'Left stick', fr: 'Stick gauche' },
  rightStick: { en: 'Right stick', fr: 'Stick droit' },
  escape: { en: 'Esc', fr: 'Échap' },
  touchFirstPerson: {
    en: 'Slide your left thumb to walk and your right thumb to look. You can look while you hold a button. Use appears when there is something to use.',
    fr: 'Glissez le pouce gauche pour marcher et le droit pour regarder, même en tenant un bouton. Utiliser apparaît à portée d’un objet.',
  },
  touchArcade: {
    en: 'Slide your left thumb to steer. The buttons on the right do the rest.',
    fr: 'Glissez le pouce gauche pour vous diriger. Les boutons de droite font le reste.',
  },

  pause: { en: 'Pause', fr: 'Pause' },
  pauseForAll: { en: 'Pause, all controls', fr: 'Pause et commandes' },
  paused: { en: 'Paused', fr: 'Pause' },
  resume: { en: 'Resume', fr: 'Reprendre' },
  restart: { en: 'Restart', fr: 'Recommencer' },
  edit: { en: 'Edit', fr: 'Modifier' },
  menu: { en: 'Menu', fr: 'Menu' },
  watchReplay: { en: 'Watch the replay', fr: 'Revoir la partie' },
  downloadReplay: { en: 'Download it', fr: 'La télécharger' },
  backToMaze: { en: 'Back to the maze', fr: 'Retour au labyrinthe' },
  backToWorkshop: { en: 'Back to the workshop', fr: 'Retour à l’atelier' },

  cancel: { en: 'Cancel', fr: 'Annuler' },
  leave: { en: 'Leave', fr: 'Quitter' },
  openAnyway: { en: 'Open it', fr: 'L’ouvrir' },
  restartQuestion: { en: 'Start again?', fr: 'Recommencer ?' },
  leaveQuestion: { en: 'Leave this game?', fr: 'Quitter la partie ?' },
  leaveCabinetQuestion: { en: 'Leave this cabinet?', fr: 'Quitter cette borne ?' },
  mazeWaits: { en: 'The maze waits as you left it.', fr: 'Le labyrinthe vous attend tel quel.' },
  editQuestion: { en: 'Edit this maze?', fr: 'Modifier ce labyrinthe ?' },
  runIsLost: { en: 'This run will be given up.', fr: 'Cette partie sera abandonnée.' },
  scoreIsKept: {
    en: 'This run will end, and its score is kept.',
    fr: 'La partie prendra fin, et son score est conservé.',
  },
  willNotCount: {
    en: 'This run will then set no record and earn no medal.',
    fr: 'Cette partie ne donnera alors ni record ni médaille.',
  },

  won: { en: 'Victory', fr: 'Victoire' },
  retry: { en: 'Try again', fr: 'Réessayer' },
  newBest: { en: 'A new record!', fr: 'Nouveau record !' },

  challenge: { en: 'Challenge', fr: 'Défi' },
  challengeGoal: {
    en: 'Win to claim the cabinet’s prize. Losing costs nothing.',
    fr: 'Gagnez pour obtenir le prix de la borne. Perdre ne coûte rien.',
  },
  prize: { en: 'Prize: {prize}', fr: 'Prix : {prize}' },
  prizeWon: { en: 'Prize won: {prize}', fr: 'Prix remporté : {prize}' },

  errorTitle: { en: 'A dead end', fr: 'Une impasse' },
  crashed: {
    en: 'The game has met a fault of its own.',
    fr: 'Le jeu a rencontré une erreur interne.',
  },
  loadFailed: { en: 'Part of the game failed to load.', fr: 'Une partie du jeu n’a pas pu se charger.' },
  fileFailed: {
    en: 'The file {file} did not arrive. Check the connection.',
    fr: 'Le fichier {file} n’est pas arrivé. Vérifiez la connexion.',
  },
  technical: { en: 'Technical details', fr: 'Détails techniques' },
  reload: { en: 'Reload the page', fr: 'Recharger la page' },
  noWebGl: {
    en: 'The game needs WebGL 2, which this browser lacks or has turned off.',
    fr: 'Le jeu a besoin de WebGL 2, absent ou désactivé dans ce navigateur.',
  },
  badAddress: {
    en: 'This address asks for something unknown.',
    fr: 'Cette adresse demande une chose inconnue.',
  },
  badParameter: {
    en: '“{name}” may be {expected}, and not “{given}”.',
    fr: '« {name} » peut valoir {expected}, et non « {given} ».',
  },
  badMaze: { en: 'This maze cannot be played yet.', fr: 'Ce labyrinthe n’est pas encore jouable.' },
  mend: { en: 'Mend it in the workshop', fr: 'Le réparer dans l’atelier' },
  dismiss: { en: 'Dismiss', fr: 'Fermer' },
} satisfies Record<string, Phrase>;

export const SAVE_TROUBLES: Readonly<Record<SaveTrouble, Phrase>> = {
  unavailable: {
    en: 'This browser lets the game store nothing, so progress will not be kept.',
    fr: 'Ce navigateur ne laisse rien stocker : la progression ne sera pas conservée.',
  },
  full: {
    en: 'Saving failed: storage is full. Export your save from the settings before you leave.',
    fr: 'Échec de l’enregistrement : le stockage est plein. Exportez votre sauvegarde depuis les réglages.',
  },
  damaged: {
    en: 'Part of your save is damaged. It has been set aside untouched, and the rest is safe.',
    fr: 'Une partie de la sauvegarde est abîmée. Elle est mise de côté telle quelle ; le reste est intact.',
  },
  newer: {
    en: 'Part of your save comes from a newer version. It is kept untouched.',
    fr: 'Une partie de la sauvegarde vient d’une version plus récente. Elle est conservée telle quelle.',
  },
};

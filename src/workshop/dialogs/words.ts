// What the workshop's dialogs say, besides the words that they share with the rest of it.
import type { Phrase } from '../../platform/language.ts';
import { WORDS as shared } from '../words.ts';

export const WORDS = {
  ...shared,
  draftsHelp: {
    en: 'Drafts are saved in this browser as you type.',
    fr: 'Les brouillons sont enregistrés dans ce navigateur au fil de la frappe.',
  },
  mayBeErased: {
    en: 'This browser may erase your drafts. Export them to keep a copy.',
    fr: 'Ce navigateur peut effacer vos brouillons. Exportez-les pour en garder une copie.',
  },
  exportAll: { en: 'Export', fr: 'Exporter' },
  removeForGood: { en: 'Delete for good', fr: 'Supprimer pour de bon' },

  newMaze: { en: 'New maze', fr: 'Nouveau labyrinthe' },
  width: { en: 'Width', fr: 'Largeur' },
  height: { en: 'Height', fr: 'Hauteur' },
  guardians: { en: 'Guardians', fr: 'Gardiens' },
  seed: { en: 'Seed', fr: 'Graine' },
  generateHelp: {
    en: 'The same four numbers always give the same maze.',
    fr: 'Ces quatre nombres donnent toujours le même labyrinthe.',
  },
  generate: { en: 'Generate', fr: 'Générer' },
  emptyRoom: { en: 'Empty room', fr: 'Salle vide' },
  sampleHeist: { en: 'Sample heist', fr: 'Exemple de casse' },

  link: { en: 'Link to the maze', fr: 'Lien vers le labyrinthe' },
  linkHelp: {
    en: 'The whole maze is inside this link. Nothing is sent to a server.',
    fr: 'Tout le labyrinthe tient dans ce lien. Rien n’est envoyé à un serveur.',
  },
  copied: { en: 'Copied', fr: 'Copié' },
  copyByHand: { en: 'Copy it by hand', fr: 'Copiez-le à la main' },
  imagesStay: {
    en: 'Images do not travel with a link: frescoes will stand in for {names}.',
    fr: 'Les images ne voyagent pas avec un lien : des fresques remplaceront {names}.',
  },
  longLink: {
    en: 'At {count} characters, this link may be cut short by a chat. A file is safer.',
    fr: 'Long de {count} caractères, ce lien risque d’être tronqué par une messagerie. Un fichier est plus sûr.',
  },
  tooLargeForLink: {
    en: 'This maze is too large for a link. Send it as a file.',
    fr: 'Ce labyrinthe est trop grand pour un lien. Envoyez-le sous forme de fichier.',
  },
  onlyText: {
    en: 'Until its errors are mended, this maze can only be downloaded as text.',
    fr: 'Tant que ses erreurs ne sont pas corrigées, ce labyrinthe ne se télécharge qu’en texte.',
  },
  download: { en: 'Download', fr: 'Télécharger' },
  zipHelp: { en: 'The text with its images', fr: 'Le texte avec ses images' },
  textHelp: { en: 'The text, to edit anywhere', fr: 'Le texte, à modifier où vous voulez' },
  jsonHelp: { en: 'The compiled maze', fr: 'Le labyrinthe compilé' },
  svgHelp: { en: 'The plan, with its shortest route', fr: 'Le plan, avec son plus court trajet' },

  drawingHelp: {
    en: 'One character is one cell. A maze needs a wall all round, a hunter and a treasure.',
    fr: 'Un caractère vaut une case. Il faut un mur tout autour, un chasseur et un trésor.',
  },
  headerHelp: {
    en: 'Lines above the drawing hold settings, and give other letters a meaning:',
    fr: 'Les lignes au-dessus du dessin portent les réglages, et donnent un sens à d’autres lettres :',
  },
  ordersHelp: {
    en: 'A guardian drawn on a trail of beats walks it. Its orders follow its kind, in any order:',
    fr: 'Un gardien dessiné sur une ronde la parcourt. Ses ordres suivent son nom, dans n’importe quel ordre :',
  },
  phrasesHelp: {
    en: 'A letter may also stand for any of these. An exit and an alarm gate need “goal = carry”.',
    fr: 'Une lettre peut aussi désigner l’un de ces éléments. Une sortie et une herse d’alarme demandent « goal = carry ».',
  },
  paintHelp: {
    en: 'Painting on the plan writes those lines for you, and pointing at a guardian gives it its orders. The right button erases; the wheel or two fingers zoom. Drop an image on the page, or open it, to make it a poster.',
    fr: 'Peindre sur le plan écrit ces lignes pour vous, et pointer un gardien permet de lui donner ses ordres. Le bouton droit efface ; la molette ou deux doigts zooment. Déposez une image sur la page, ou ouvrez-la, pour en faire une affiche.',
  },
  overlaysHelp: {
    en: 'The buttons under the plan show what the player will face: the light, what guardians see at each moment, how often each cell is watched, and how far a noise carries.',
    fr: 'Les boutons sous le plan montrent ce qui attend le joueur : la lumière, ce que voient les gardiens à chaque instant, la surveillance de chaque case, et la portée d’un bruit.',
  },
  playKey: { en: 'Play the maze, and come back', fr: 'Jouer le labyrinthe, puis revenir' },
  playHereKey: { en: 'Play from the cursor', fr: 'Jouer depuis le curseur' },
  completeKey: {
    en: 'List what may come next in the header',
    fr: 'Lister ce qui peut suivre dans l’en-tête',
  },
  undoKey: { en: 'Undo typing and painting alike', fr: 'Annuler la frappe comme la peinture' },
  saveKey: { en: 'Download the text', fr: 'Télécharger le texte' },
  blockKey: {
    en: 'Drag to select a block of text, then type to fill it',
    fr: 'Glisser pour choisir un bloc de texte, puis taper pour le remplir',
  },
} satisfies Record<string, Phrase>;

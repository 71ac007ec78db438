// The words of the replay viewer.
import type { Phrase } from '../../platform/language.ts';
import type { Omission } from '../replay/replay.ts';
import type { Alertness, Clue } from '../rules/agents/guardian-mind.ts';
import type { Pace } from '../rules/command.ts';

export const WORDS = {
  replay: { en: 'Replay', fr: 'Enregistrement' },
  goal: { en: 'See what everyone knew.', fr: 'Voyez ce que chacun savait.' },
  playOrPause: { en: 'Play or pause', fr: 'Lecture ou pause' },
  rewind: { en: 'Rewind', fr: 'Retour rapide' },
  windOn: { en: 'Fast forward', fr: 'Avance rapide' },
  stepBack: { en: 'Step back', fr: 'Image précédente' },
  stepOn: { en: 'Step forward', fr: 'Image suivante' },
  previousMark: { en: 'Previous mark', fr: 'Repère précédent' },
  nextMark: { en: 'Next mark', fr: 'Repère suivant' },
  toStart: { en: 'To the start', fr: 'Au début' },
  toEnd: { en: 'To the end', fr: 'À la fin' },
  slower: { en: 'Slower', fr: 'Ralentir' },
  faster: { en: 'Faster', fr: 'Accélérer' },
  speed: { en: 'Speed', fr: 'Vitesse' },
  times: { en: '{speed}×', fr: '{speed}×' },
  witness: { en: 'See through its eyes', fr: 'Voir par ses yeux' },
  previousMind: { en: 'Previous mind', fr: 'Esprit précédent' },
  nextMind: { en: 'Next mind', fr: 'Esprit suivant' },
  mind: { en: 'Whose eyes and mind', fr: 'Qui suivre' },
  plan: { en: 'Plan', fr: 'Plan' },
  details: { en: 'Show the mind', fr: 'Montrer l’esprit' },
  panUp: { en: 'Plan: up', fr: 'Plan : haut' },
  panDown: { en: 'Plan: down', fr: 'Plan : bas' },
  panLeft: { en: 'Plan: left', fr: 'Plan : gauche' },
  panRight: { en: 'Plan: right', fr: 'Plan : droite' },
  zoomIn: { en: 'Zoom in', fr: 'Agrandir' },
  zoomOut: { en: 'Zoom out', fr: 'Réduire' },
  download: { en: 'Download', fr: 'Télécharger' },
  allControls: { en: 'All controls', fr: 'Commandes' },
  back: { en: 'Back', fr: 'Retour' },
  escape: { en: 'Esc', fr: 'Échap' },
  timeline: { en: 'Timeline', fr: 'Chronologie' },
  hunter: { en: 'Hunter', fr: 'Chasseur' },
  bot: { en: 'Hunter ({bot})', fr: 'Chasseur ({bot})' },
  guardian: { en: '{kind} {number}', fr: '{kind} {number}' },
  edgeOfSight: { en: 'Edge of sight', fr: 'Limite de vue' },
  unseen: { en: 'Unseen', fr: 'Inaperçu' },
  leftOut: { en: 'Not recorded: {what}.', fr: 'Non enregistré : {what}.' },
  legend: {
    en: 'Under {low} a guardian defends (shield), over {high} it hunts (disc). × is its lead.',
    fr: 'Sous {low}, un gardien défend (écu) ; au-delà de {high}, il chasse (disque). × : sa piste.',
  },
} satisfies Record<string, Phrase>;

export const MARK_WORDS = {
  glimpse: { en: '{who} notices something', fr: '{who} remarque quelque chose' },
  sighting: { en: '{who} spots the hunter', fr: '{who} repère le chasseur' },
  shot: { en: '{who} attacks', fr: '{who} attaque' },
  death: { en: '{who} falls', fr: '{who} tombe' },
} satisfies Record<string, Phrase>;

export const MIND_WORDS = {
  senses: { en: 'Senses', fr: 'Sens' },
  orders: { en: 'Orders', fr: 'Ordres' },
  given: { en: 'The agent’s orders, since {time}', fr: 'Ordres de l’agent, depuis {time}' },
  notes: { en: 'Notes', fr: 'Notes' },
  sees: { en: 'Sees', fr: 'Voit' },
  theHunter: { en: 'the hunter, {cells} cells off', fr: 'le chasseur, à {cells} cases' },
  nobody: { en: 'nobody', fr: 'personne' },
  suspicion: { en: 'Suspicion', fr: 'Soupçon' },
  heard: { en: 'Heard', fr: 'A entendu' },
  noise: { en: '{what} at {place}, {seconds} s ago', fr: '{what} en {place}, il y a {seconds} s' },
  someNoise: { en: 'a noise', fr: 'un bruit' },
  lead: { en: 'Lead', fr: 'Piste' },
  doing: { en: 'Doing', fr: 'Conduite' },
  going: { en: 'Going to', fr: 'Va en' },
  atSpeed: { en: '{place}, {speed} cells/s', fr: '{place}, {speed} cases/s' },
  facing: { en: 'Facing', fr: 'Regarde' },
  heading: { en: 'heading {radians} rad', fr: 'cap {radians} rad' },
  stoppedShort: { en: '{place}, stopped short', fr: '{place}, arrêté avant' },
  forfeit: { en: 'Forfeit:', fr: 'Forfait :' },
  firing: { en: 'Firing', fr: 'Tir' },
  aiming: { en: 'taking aim', fr: 'met en joue' },
  aimFixed: { en: 'aim fixed', fr: 'visée figée' },
  yes: { en: 'yes', fr: 'oui' },
  role: { en: 'Role', fr: 'Rôle' },
  potential: { en: '{role}, potential {potential}', fr: '{role}, potentiel {potential}' },
  light: { en: 'Light', fr: 'Lumière' },
  seenBy: { en: 'Seen by', fr: 'Vu par' },
  pace: { en: 'Pace', fr: 'Allure' },
  absent: { en: 'not recorded here', fr: 'non enregistré ici' },
  fallen: { en: 'fallen', fr: 'abattu' },
  place: { en: '{x}, {y}', fr: '{x} ; {y}' },
} satisfies Record<string, Phrase>;

export const ALERTNESS: Readonly<Record<Alertness, Phrase>> = {
  calm: { en: 'calm', fr: 'calme' },
  suspicious: { en: 'suspicious', fr: 'méfiant' },
  searching: { en: 'searching', fr: 'en recherche' },
  fighting: { en: 'fighting', fr: 'au combat' },
};

export const PACES: Readonly<Record<Pace, Phrase>> = {
  sneak: { en: 'sneaking', fr: 'furtive' },
  walk: { en: 'walking', fr: 'marche' },
  run: { en: 'running', fr: 'course' },
};

/** Any other is just a noise. */
export const NOISES = new Map<Clue, Phrase>([
  ['startled', { en: 'a shot', fr: 'un tir' }],
  ['answering', { en: 'a shout', fr: 'un cri' }],
  ['summoned', { en: 'a gong', fr: 'un gong' }],
  ['tricked', { en: 'a pebble', fr: 'un caillou' }],
]);

export const OMITTED: Readonly<Record<Omission, Phrase>> = {
  'far-guardians': { en: 'the guardians far from the hunter', fr: 'les gardiens éloignés du chasseur' },
  samples: { en: 'the finer movements', fr: 'le détail des mouvements' },
  effects: { en: 'the later sounds, shots and notes', fr: 'les derniers sons, tirs et notes' },
  orders: { en: 'the agent’s later orders', fr: 'les derniers ordres de l’agent' },
  ending: { en: 'the end of the run', fr: 'la fin de la partie' },
};

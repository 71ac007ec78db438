// What guardians say when they change their mind, what they are seen to do, and the insight view's terms.
import type { Phrase } from '../../../platform/language.ts';
import type { Role, Thought } from '../../rules/agents/guardian-mind.ts';
import type { Gesture } from '../../rules/guardians/guardian.ts';

export const THOUGHTS: Readonly<Record<Thought, Phrase>> = {
  glimpsed: { en: 'Did something move?', fr: 'Quelque chose a bougé ?' },
  heard: { en: 'What was that noise?', fr: 'Quel est ce bruit ?' },
  spotted: { en: 'Thief!', fr: 'Au voleur !' },
  flanking: { en: 'I’ll go round!', fr: 'Je fais le tour !' },
  retreating: { en: 'Too damaged. Falling back!', fr: 'Trop de dégâts. Je me replie !' },
  lost: { en: 'Where did the thief go?', fr: 'Où est passé le voleur ?' },
  ambushed: { en: 'Who shot me?', fr: 'Qui m’a tiré dessus ?' },
  startled: { en: 'That was a shot!', fr: 'On a tiré !' },
  answering: { en: 'I hear you. Coming!', fr: 'Je t’entends. J’arrive !' },
  'found-fallen': { en: 'One of us has fallen!', fr: 'L’un des nôtres est tombé !' },
  scented: { en: 'A fresh scent…', fr: 'Une piste fraîche…' },
  robbed: { en: 'The treasure is gone!', fr: 'Le trésor a disparu !' },
  healed: { en: 'Mended. Back to the hunt.', fr: 'Réparation faite. En chasse.' },
  dismissed: { en: 'It was nothing.', fr: 'Ce n’était rien.' },
  'gave-up': { en: 'Gone. I give up.', fr: 'Personne. J’abandonne.' },
  missed: { en: 'One of us has gone quiet.', fr: 'L’un des nôtres ne répond plus.' },
  tampered: { en: 'A pin pulled. Someone is here!', fr: 'Une cheville ôtée. Il y a quelqu’un !' },
  tricked: { en: 'Pebbles again? Who threw that?', fr: 'Encore un caillou ? Qui l’a lancé ?' },
  'dark-torch': { en: 'That torch was lit.', fr: 'Cette torche brûlait.' },
  'open-door': { en: 'That door should be shut.', fr: 'Cette porte devrait être fermée.' },
  'missing-loot': { en: 'Something lay there.', fr: 'Il y avait quelque chose ici.' },
  'stopped-comrade': { en: 'Why have you stopped?', fr: 'Pourquoi ne bouges-tu plus ?' },
  jar: { en: 'What is in that jar?', fr: 'Qu’y a-t-il dans cette jarre ?' },
  waiting: { en: 'An ambush. Wait for the others.', fr: 'Une embuscade. Attendons les autres.' },
  flushing: { en: 'Burn the thief out!', fr: 'Délogeons-le par le feu !' },
  blinded: { en: 'Smoke! I can’t see!', fr: 'De la fumée ! Je n’y vois rien !' },
  gong: { en: 'To the gong!', fr: 'Au gong !' },
  summoned: { en: 'Who wakes me?', fr: 'Qui me réveille ?' },
  covering: { en: 'I’ll take that post.', fr: 'Je reprends ce poste.' },
  defending: { en: 'The treasure needs me.', fr: 'Le trésor a besoin de moi.' },
  hunting: { en: 'The treasure is safe. I’ll hunt.', fr: 'Le trésor est gardé. Je pars en chasse.' },
};

export const GESTURES: Readonly<Record<Gesture['act'], Phrase>> = {
  relight: { en: 'relights a torch', fr: 'rallume une torche' },
  restart: { en: 'puts back a comrade’s pin', fr: 'remet la cheville d’un camarade' },
  stoop: { en: 'stoops to look', fr: 'se penche pour voir' },
  door: { en: 'reaches for a door', fr: 'saisit une porte' },
  gong: { en: 'swings at the gong', fr: 'va frapper le gong' },
  jar: { en: 'looks into a jar', fr: 'fouille une jarre' },
  throw: { en: 'lights a fire pot', fr: 'allume un pot à feu' },
  point: { en: 'points the way', fr: 'montre le chemin' },
  stretch: { en: 'stretches', fr: 's’étire' },
};

export const ROLES: Readonly<Record<Role, Phrase>> = {
  defend: { en: 'defend', fr: 'défense' },
  hunt: { en: 'hunt', fr: 'chasse' },
};

export const ROSTER = {
  garrison: { en: 'Garrison · {state} · {level}', fr: 'Garnison · {state} · {level}' },
  guardian: { en: 'Guardian', fr: 'Gardien' },
  doing: { en: 'Behaviour', fr: 'Conduite' },
  role: { en: 'Role', fr: 'Rôle' },
  potential: { en: 'Potential', fr: 'Potentiel' },
  key: {
    en: 'Under {low} a guardian defends (shield), over {high} it hunts (disc). × is where it believes you are. This run sets no record.',
    fr: 'Sous {low}, un gardien défend (écu) ; au-delà de {high}, il chasse (disque). × : là où il vous croit. Partie sans record.',
  },
} satisfies Record<string, Phrase>;

// The words about agents, which load with them.
import type { Phrase } from '../../platform/language.ts';

export const AGENT_WORDS = {
  hunter: { en: 'Hunter', fr: 'Chasseur' },
  guardian: { en: 'Guardians', fr: 'Gardiens' },
  you: { en: 'You', fr: 'Vous' },
  builtIn: { en: 'Built-in', fr: 'D’origine' },
  useBuiltIn: { en: 'Play without it', fr: 'Jouer sans lui' },
  forfeit: { en: 'Forfeit', fr: 'Forfait' },
  stopped: { en: 'An agent has stopped the game.', fr: 'Un agent a arrêté la partie.' },
  saveAgain: {
    en: 'Mend the file and save it: the page loads it again by itself.',
    fr: 'Corrigez le fichier et enregistrez-le : la page le rechargera d’elle-même.',
  },
  dropAgain: {
    en: 'Mend the file, and drop it here again.',
    fr: 'Corrigez le fichier, puis déposez-le de nouveau ici.',
  },
  noSide: {
    en: '“{name}” is no agent: it exports no function called “hunter” or “guardian”.',
    fr: '« {name} » n’est pas un agent : il n’exporte aucune fonction « hunter » ni « guardian ».',
  },
  sameSide: {
    en: 'Only one file can play each side, and these play the same: {names}.',
    fr: 'Un seul fichier peut jouer chaque camp, or ceux-ci jouent le même : {names}.',
  },
} satisfies Record<string, Phrase>;

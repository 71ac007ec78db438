// Every word that a player sees in Invaders.
import type { Phrase } from '../../platform/language.ts';
import { ARCADE_WORDS } from '../kit/words.ts';

export const WORDS = {
  voyage: { en: 'Voyage', fr: 'Traversée' },
  voyageGoal: {
    en: 'Sail through eight waves to the Kraken. One harpoon at a time: hits in a row multiply the score.',
    fr: 'Franchissez huit vagues jusqu’au Kraken. Un seul harpon à la fois : les touches d’affilée multiplient le score.',
  },
  classic: { en: 'Classic', fr: 'Classique' },
  classicGoal: {
    en: 'Sink the whole shoal before it reaches your galley, one harpoon at a time.',
    fr: 'Coulez tout le banc avant qu’il n’atteigne votre galère, un harpon à la fois.',
  },
  challenge: { en: 'Sink all {count} creatures', fr: 'Coulez les {count} créatures' },
  creatures: { en: 'Creatures', fr: 'Créatures' },
  harpoons: { en: 'Harpoons', fr: 'Harpons' },
  trident: { en: 'Trident', fr: 'Trident' },
  wind: { en: 'Fair wind', fr: 'Bon vent' },
  walls: { en: 'Shrines rebuilt', fr: 'Temples rebâtis' },
  life: ARCADE_WORDS.extraLife,
} satisfies Record<string, Phrase>;

export const WAVE_NAMES: readonly Phrase[] = [
  { en: 'The shallows', fr: 'Les hauts-fonds' },
  { en: 'Hard shells', fr: 'Les carapaces' },
  { en: 'The rays dive', fr: 'Le plongeon des raies' },
  { en: 'The tide race', fr: 'Le raz' },
  { en: 'The turtle wall', fr: 'Le mur de tortues' },
  { en: 'A storm of wings', fr: 'Une tempête d’ailes' },
  { en: 'Poseidon’s guard', fr: 'La garde de Poséidon' },
  { en: 'The Kraken', fr: 'Le Kraken' },
];

// The words of the title alone, which load with it.
import type { Phrase } from '../../platform/language.ts';

export const TITLE_WORDS = {
  tagline: {
    en: 'Steal the treasure from guardians that think.',
    fr: 'Dérobez le trésor à des gardiens qui pensent.',
  },
  yourMaze: { en: 'Your maze', fr: 'Votre labyrinthe' },
  yourAgent: { en: 'Your agent', fr: 'Votre agent' },
  learn: { en: 'Learn the ropes', fr: 'Pour débuter' },
  continue: { en: 'Continue', fr: 'Continuer' },
  mazes: { en: 'Mazes', fr: 'Labyrinthes' },
  yourPack: { en: 'Your pack', fr: 'Votre recueil' },
  madeWith: { en: 'Made with Dédale', fr: 'Fait avec Dédale' },
  endless: { en: 'Endless', fr: 'Sans fin' },
  workshop: { en: 'Workshop', fr: 'Atelier' },
  openMaze: { en: 'Open a maze', fr: 'Ouvrir un labyrinthe' },
  readyOffline: { en: 'Ready to play offline', fr: 'Jouable hors ligne' },
  exportSave: { en: 'Export them', fr: 'Les exporter' },
} satisfies Record<string, Phrase>;

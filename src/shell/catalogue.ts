// The games. A new one is a folder with a `game.ts`, and an entry here.
import type { Game } from '../platform/game.ts';
import type { Phrase } from '../platform/language.ts';

interface Listing {
  readonly title: Phrase;
  readonly blurb: Phrase;
  load(): Promise<{ default: Game }>;
}

const LISTINGS = {
  labyrinth: {
    title: { en: 'The Labyrinth', fr: 'Le Labyrinthe' },
    blurb: { en: 'Steal the treasure.', fr: 'Dérobez le trésor.' },
    load: () => import('../labyrinth/game.ts'),
  },
  asteroids: {
    title: { en: 'Asteroids', fr: 'Astéroïdes' },
    blurb: {
      en: 'Fly on sunlight among the constellations.',
      fr: 'Volez au soleil parmi les constellations.',
    },
    load: () => import('../arcade/asteroids/game.ts'),
  },
  invaders: {
    title: { en: 'Invaders', fr: 'Envahisseurs' },
    blurb: {
      en: 'Hold back the creatures of the mosaic sea.',
      fr: 'Repoussez les créatures de la mer de mosaïque.',
    },
    load: () => import('../arcade/invaders/game.ts'),
  },
  boss: {
    title: { en: 'The Minotaur', fr: 'Le Minotaure' },
    blurb: { en: 'A duel in black-figure pottery.', fr: 'Un duel sur un vase à figures noires.' },
    load: () => import('../arcade/boss/game.ts'),
  },
  platformer: {
    title: { en: 'The Fresco', fr: 'La Fresque' },
    blurb: {
      en: 'Run and leap where forces are the puzzle.',
      fr: 'Courez et sautez : les forces sont l’énigme.',
    },
    load: () => import('../arcade/platformer/game.ts'),
  },
} satisfies Record<string, Listing>;

export type GameId = keyof typeof LISTINGS;

export const CATALOGUE: Readonly<Record<GameId, Listing>> = LISTINGS;

export const GAME_IDS = Object.keys(CATALOGUE) as GameId[];

// Every word that a player sees in Asteroids.
import type { Phrase } from '../../platform/language.ts';

export const WORDS = {
  arcade: { en: 'Arcade', fr: 'Arcade' },
  arcadeGoal: {
    en: 'Break wave after wave. Quick hits raise the multiplier, and the sun refills your tank.',
    fr: 'Brisez vague après vague. Enchaînez pour multiplier les points ; le soleil remplit le réservoir.',
  },
  classic: { en: 'Classic', fr: 'Classique' },
  classicGoal: {
    en: 'Clear the sky with slow shots and little fuel. Nothing slows you but your engines.',
    fr: 'Videz le ciel avec des tirs lents et peu de carburant. Seuls vos moteurs vous freinent.',
  },
  main: { en: 'Thrust', fr: 'Poussée' },
  reverse: { en: 'Reverse', fr: 'Recul' },
  asteroids: { en: 'Asteroids', fr: 'Astéroïdes' },
  saucers: { en: 'Saucers', fr: 'Soucoupes' },
  bestMultiplier: { en: 'Best multiplier', fr: 'Meilleur multiplicateur' },
  challenge: { en: 'Hit {count} asteroids', fr: 'Touchez {count} astéroïdes' },
  empty: { en: 'No fuel! Let go', fr: 'À sec ! Relâchez' },
  aegis: { en: 'Aegis', fr: 'Égide' },
  trident: { en: 'Trident', fr: 'Trident' },
  nova: { en: 'Nova', fr: 'Nova' },
} satisfies Record<string, Phrase>;

/** The waves' names, in turn. Every third is a shower. */
export const WAVE_NAMES: readonly Phrase[] = [
  { en: 'The Pleiades', fr: 'Les Pléiades' },
  { en: 'The Northern Crown', fr: 'La Couronne boréale' },
  { en: 'The Perseid shower', fr: 'La pluie des Perséides' },
  { en: 'The Bull', fr: 'Le Taureau' },
  { en: 'The Dolphin', fr: 'Le Dauphin' },
  { en: 'The Leonid shower', fr: 'La pluie des Léonides' },
];

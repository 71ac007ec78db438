// The campaign's mazes, in order: three in the palace, three in the cistern and three in the forge.
// Each is an ordinary maze file, whose opening comment explains its design.
import type { Phrase } from '../../platform/language.ts';

interface CampaignMaze {
  /** Progress and records are saved under it, so it never changes. */
  readonly id: string;
  readonly name: Phrase;
  readonly idea: Phrase;
  readonly load: () => Promise<string>;
}

const FILES = import.meta.glob<string>('../../../assets/mazes/campaign/*.txt', {
  query: '?raw',
  import: 'default',
});

const MAZES = [
  {
    id: 'antechamber',
    name: { en: 'The Antechamber', fr: 'L’Antichambre' },
    idea: { en: 'Learn to move, shoot and sneak.', fr: 'Apprenez à marcher, tirer et vous faufiler.' },
  },
  {
    id: 'storerooms',
    name: { en: 'The Storerooms', fr: 'Les Magasins' },
    idea: {
      en: 'Two keys stand between you and the vault.',
      fr: 'Deux clés vous séparent de la chambre forte.',
    },
  },
  {
    id: 'throne-room',
    name: { en: 'The Throne Room', fr: 'La Salle du trône' },
    idea: { en: 'One of Daedalus’s machines opens the door.', fr: 'Une machine de Dédale ouvre la porte.' },
  },
  {
    id: 'drowned-hall',
    name: { en: 'The Drowned Hall', fr: 'La Salle engloutie' },
    idea: {
      en: 'In the dark, they are as blind as you.',
      fr: 'Dans le noir, ils n’y voient pas plus que vous.',
    },
  },
  {
    id: 'kennels',
    name: { en: 'The Kennels', fr: 'Le Chenil' },
    idea: {
      en: 'The hounds have your scent. Keep moving.',
      fr: 'Les limiers suivent votre piste. Ne traînez pas.',
    },
  },
  {
    id: 'wells',
    name: { en: 'The Seven Wells', fr: 'Les Sept Puits' },
    idea: {
      en: 'No door joins these rooms. Take the wells.',
      fr: 'Aucune porte ne relie ces salles. Sautez dans les puits.',
    },
  },
  {
    id: 'gallery',
    name: { en: 'The Long Gallery', fr: 'La Grande Galerie' },
    idea: {
      en: 'Marksmen hold the far end. Mind the beams.',
      fr: 'Des tireurs tiennent le fond. Gare aux rayons.',
    },
  },
  {
    id: 'foundry',
    name: { en: 'The Foundry', fr: 'La Fonderie' },
    idea: { en: 'Take the treasure, then carry it out.', fr: 'Prenez le trésor, puis ressortez avec.' },
  },
  {
    id: 'labyrinth',
    name: { en: 'The Heart of the Labyrinth', fr: 'Le Cœur du labyrinthe' },
    idea: { en: 'The Minotaur guards the last vault.', fr: 'Le Minotaure garde la dernière chambre.' },
  },
];

export const CAMPAIGN: readonly CampaignMaze[] = MAZES.map((maze, index) => ({
  ...maze,
  load: FILES[`../../../assets/mazes/campaign/${index + 1}-${maze.id}.txt`],
}));

export function campaignMaze(id: string): CampaignMaze {
  return CAMPAIGN.find((maze) => maze.id === id) ?? CAMPAIGN[0];
}

// What the pack's dialog says.
import type { Phrase } from '../../platform/language.ts';
import { WORDS as shared } from '../words.ts';

export const WORDS = {
  ...shared,
  packHelp: {
    en: 'A pack is a game of your own: mazes that are played in order, with progress and medals. A friend opens its zip under Packs, in their own Dédale.',
    fr: 'Un recueil est un jeu à vous : des labyrinthes joués dans l’ordre, avec progression et médailles. Un ami ouvre son zip sous Recueils, dans son propre Dédale.',
  },
  untitledPack: { en: 'My pack', fr: 'Mon recueil' },
  packs: { en: 'Your packs', fr: 'Vos recueils' },
  newPack: { en: 'Another pack', fr: 'Autre recueil' },
  removePack: { en: 'Delete the pack, keep its drafts', fr: 'Supprimer le recueil, garder ses brouillons' },
  name: { en: 'Name', fr: 'Nom' },
  author: { en: 'Author', fr: 'Auteur' },
  about: { en: 'Opening words', fr: 'Mot d’accueil' },
  ending: { en: 'Closing words', fr: 'Mot de la fin' },
  order: { en: 'Its mazes, in order', fr: 'Ses labyrinthes, dans l’ordre' },
  noMazes: {
    en: 'None yet. Add drafts from the list below.',
    fr: 'Aucun. Ajoutez des brouillons de la liste ci-dessous.',
  },
  noDrafts: { en: 'None yet. Draw a maze first.', fr: 'Aucun. Dessinez d’abord un labyrinthe.' },
  others: { en: 'Drafts to add', fr: 'Brouillons à ajouter' },
  add: { en: 'Add {name}', fr: 'Ajouter {name}' },
  takeOut: { en: 'Take out of the pack', fr: 'Retirer du recueil' },
  hasErrors: { en: 'Has errors', fr: 'Contient des erreurs' },
  downloadZip: { en: 'Download .zip', fr: 'Télécharger le .zip' },
} satisfies Record<string, Phrase>;

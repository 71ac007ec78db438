// The words of the packs' pages, which load with them.
import type { Phrase } from '../../platform/language.ts';

export const PACK_WORDS = {
  intro: {
    en: 'A pack is a folder of mazes, or a zip of one. Open it or drop it here, and this browser keeps it.',
    fr: 'Un recueil est un dossier de labyrinthes, ou son zip. Ouvrez-le ou déposez-le ici : ce navigateur le garde.',
  },
  openZip: { en: 'Open a zip', fr: 'Ouvrir un zip' },
  openFolder: { en: 'Open a folder', fr: 'Ouvrir un dossier' },
  editNamed: { en: 'Edit {name}', fr: 'Modifier {name}' },
  remove: { en: 'Remove', fr: 'Retirer' },
  removeNamed: { en: 'Remove {name}', fr: 'Retirer {name}' },
  reallyRemove: { en: 'Really remove?', fr: 'Vraiment ?' },
  won: { en: 'Mazes won: {count}/{all}', fr: 'Labyrinthes vaincus : {count}/{all}' },
  medals: { en: 'Medals: {count}/{all}', fr: 'Médailles : {count}/{all}' },
  ending: { en: 'The last treasure is yours.', fr: 'Le dernier trésor est à vous.' },
  broken: {
    en: '“{path}” has errors, and is skipped. Open it to see them.',
    fr: '« {path} » contient des erreurs : il est sauté. Ouvrez-le pour les voir.',
  },
  notKept: {
    en: 'This browser has no room to keep the pack, so it must be opened again next time.',
    fr: 'Ce navigateur n’a pas la place de garder ce recueil : il faudra le rouvrir la prochaine fois.',
  },
  noSuchPack: {
    en: 'This browser does not hold that pack. Open its zip or its folder.',
    fr: 'Ce navigateur n’a pas ce recueil. Ouvrez son zip ou son dossier.',
  },
  noSuchMaze: { en: 'The pack has no maze “{id}”.', fr: 'Le recueil n’a pas de labyrinthe « {id} ».' },
} satisfies Record<string, Phrase>;

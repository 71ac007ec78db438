// The words of the HUD. In a hint, `{fire}` and the like become the button of that action.
import type { Hint, Lock } from '../../../../maze-compiler/maze.ts';
import type { Phrase } from '../../../platform/language.ts';

export const WORDS = {
  takeTreasure: { en: 'Take the treasure', fr: 'Prenez le trésor' },
  treasureTaken: { en: 'The treasure is yours!', fr: 'Le trésor est à vous !' },
  carryOut: { en: 'Carry it out', fr: 'Rapportez-le' },
  nowCarryOut: { en: 'You have it! Now back to where you came in.', fr: 'Vous l’avez ! Regagnez l’entrée.' },
  health: { en: 'Health', fr: 'Santé' },
  hidden: { en: 'In shadow', fr: 'Dans l’ombre' },
  dim: { en: 'Half lit', fr: 'Pénombre' },
  lit: { en: 'In the light', fr: 'En lumière' },
  sneak: { en: 'silent', fr: 'sans bruit' },
  run: { en: 'loud', fr: 'bruyant' },
  spotted: { en: 'Spotted', fr: 'Repéré' },
  alarm: { en: 'Alarm', fr: 'Alarme' },
  searching: { en: 'Hunted', fr: 'Recherché' },
  alarmRings: { en: 'The alarm rings!', fr: 'L’alarme sonne !' },
  shielded: {
    en: 'Blocked! Get behind the shield, or fire as it aims.',
    fr: 'Paré ! Contournez le bouclier, ou tirez quand il vise.',
  },
  unawares: { en: 'Taken unawares', fr: 'Pris par surprise' },
  locked: { en: 'Locked. Find the {colour} key.', fr: 'Fermé. Trouvez la clé {colour}.' },
  lockedByCabinet: {
    en: 'Locked. A win at a cabinet opens the {colour} door.',
    fr: 'Fermé. Une victoire à une borne ouvre la porte {colour}.',
  },
  wallFalls: { en: 'The wall gives way.', fr: 'Le mur s’effondre.' },
  doorOpens: { en: 'A door grinds open.', fr: 'Une porte s’ouvre en grinçant.' },
  playCabinet: { en: '{use} Play this cabinet', fr: '{use} Jouer à cette borne' },
  prize: { en: 'Prize: {prize}', fr: 'Prix : {prize}' },
  pad: {
    en: 'The left stick moves, the right stick looks.',
    fr: 'Stick gauche pour marcher, stick droit pour regarder.',
  },
  touch: {
    en: 'Your left thumb moves, your right thumb looks.',
    fr: 'Pouce gauche pour marcher, pouce droit pour regarder.',
  },
} satisfies Record<string, Phrase>;

export const LOCK_NAMES: Readonly<Record<Lock, Phrase>> = {
  red: { en: 'red', fr: 'rouge' },
  blue: { en: 'blue', fr: 'bleue' },
  green: { en: 'green', fr: 'verte' },
  gold: { en: 'gold', fr: 'dorée' },
  violet: { en: 'violet', fr: 'violette' },
  orange: { en: 'orange', fr: 'orange' },
  pink: { en: 'pink', fr: 'rose' },
  white: { en: 'white', fr: 'blanche' },
};

export const HINTS: Readonly<Record<Hint, Phrase>> = {
  move: {
    en: '{forward}{left}{back}{right} to move. Look with the mouse, or {turnLeft}{turnRight}.',
    fr: '{forward}{left}{back}{right} pour marcher. Regardez à la souris, ou avec {turnLeft}{turnRight}.',
  },
  shoot: {
    en: '{fire} to shoot. A calm guardian takes far more damage.',
    fr: '{fire} pour tirer. Un gardien calme subit bien plus de dégâts.',
  },
  sneak: {
    en: 'Hold {sneak} to move in silence, and keep to the shadows.',
    fr: 'Maintenez {sneak} pour avancer sans bruit, et restez dans l’ombre.',
  },
  run: {
    en: 'Hold {run} to run. They will hear you.',
    fr: 'Maintenez {run} pour courir. Ils vous entendront.',
  },
  pebble: {
    en: '{pebble} throws a pebble. Guardians go to look where it falls.',
    fr: '{pebble} lance un caillou. Les gardiens vont voir où il tombe.',
  },
  torch: {
    en: 'Shoot a torch to put it out. Darkness hides you.',
    fr: 'Tirez sur une torche pour l’éteindre. L’ombre vous cache.',
  },
  crack: { en: 'A cracked wall falls to a few shots.', fr: 'Un mur fissuré cède après quelques tirs.' },
  cabinet: {
    en: 'Win at a cabinet for its prize. The maze waits meanwhile.',
    fr: 'Gagnez à une borne pour obtenir son lot. Le labyrinthe vous attend.',
  },
  map: {
    en: '{map} opens the map. The star is your goal.',
    fr: '{map} ouvre la carte. L’étoile est votre but.',
  },
};

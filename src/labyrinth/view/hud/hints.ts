// The words of each `hint` piece. `{fire}` and the like become the button of that action.
import type { Hint } from '../../../../maze-compiler/maze.ts';
import type { Phrase } from '../../../platform/language.ts';

export const HINTS: Readonly<Record<Hint, Phrase>> = {
  move: {
    en: '{forward}{left}{back}{right} to move. Look with the mouse, or {turnLeft}{turnRight}.',
    fr: '{forward}{left}{back}{right} pour marcher. Regardez à la souris, ou avec {turnLeft}{turnRight}.',
  },
  shoot: {
    en: '{fire} to shoot. A bolt hurts a calm guardian far more from close by. Pick your bolts up again.',
    fr: '{fire} pour tirer. De près, un carreau blesse bien plus un gardien calme. Ramassez vos carreaux.',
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
    en: 'Darkness hides you. Put a torch out with {use}, or with a shot.',
    fr: 'L’ombre vous cache. Éteignez une torche avec {use}, ou d’un tir.',
  },
  crack: {
    en: 'A cracked wall falls to a few shots, or to your fists: hold {use}.',
    fr: 'Un mur fissuré cède à quelques tirs, ou à vos poings : maintenez {use}.',
  },
  cabinet: {
    en: 'Win at a cabinet for its prize. The maze waits meanwhile.',
    fr: 'Gagnez à une borne pour obtenir son prix. Le labyrinthe vous attend.',
  },
  map: {
    en: '{map} opens the map. The star is your goal.',
    fr: '{map} ouvre la carte. L’étoile est votre but.',
  },
  pin: {
    en: 'Creep up behind a guardian, and {use} pulls the pin in its heel. It stops, in silence.',
    fr: 'Glissez-vous derrière un gardien : {use} ôte la cheville de son talon. Il se fige, sans bruit.',
  },
  lean: {
    en: 'Hold {lean} at a corner to look round it. A head alone is slow to be noticed.',
    fr: 'Maintenez {lean} à un angle pour jeter un œil. Une tête seule se remarque à peine.',
  },
  smoke: {
    en: '{smoke} breaks a smoke pot at your feet. Nobody sees through its cloud: slip away.',
    fr: '{smoke} brise un pot à fumée à vos pieds. Nul ne voit à travers le nuage : filez.',
  },
  jar: {
    en: '{use} hides you in a jar. Let nobody see you climb in.',
    fr: '{use} vous cache dans une jarre. Que nul ne vous y voie entrer.',
  },
  dodge: {
    en: 'Just before it fires, a guardian’s aim is fixed, with a sharp click. Step aside then.',
    fr: 'Juste avant le tir, la visée d’un gardien se fige, dans un déclic. Faites un pas de côté.',
  },
};

/** The `move` hint names keys. These are for whoever has none. */
export const MOVE_HINTS = {
  pad: {
    en: 'The left stick moves, the right stick looks.',
    fr: 'Stick gauche pour marcher, stick droit pour regarder.',
  },
  touch: {
    en: 'Your left thumb moves, your right thumb looks.',
    fr: 'Pouce gauche pour marcher, pouce droit pour regarder.',
  },
} satisfies Record<string, Phrase>;

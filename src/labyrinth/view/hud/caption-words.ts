// The captions of what happens in a maze, and of its sounds.
import type { Phrase } from '../../../platform/language.ts';

export const NEWS = {
  treasureTaken: { en: 'The treasure is yours!', fr: 'Le trésor est à vous !' },
  nowCarryOut: {
    en: 'You have it! Now back to where you came in. It chimes unless you sneak.',
    fr: 'Vous l’avez ! Regagnez l’entrée. Il tinte, sauf à pas de loup.',
  },
  nowReachExit: {
    en: 'You have it! Now to an exit. It chimes unless you sneak.',
    fr: 'Vous l’avez ! Gagnez une sortie. Il tinte, sauf à pas de loup.',
  },
  alarmRings: { en: 'The alarm rings!', fr: 'L’alarme sonne !' },
  shielded: {
    en: 'Blocked! Get behind the shield, or fire as it aims.',
    fr: 'Paré ! Contournez le bouclier, ou tirez quand il vise.',
  },
  statue: { en: 'A statue cannot be hurt.', fr: 'Une statue ne craint rien.' },
  unawares: { en: 'Taken unawares', fr: 'Pris par surprise' },
  noBolts: {
    en: 'No bolts left. You still have your hands.',
    fr: 'Plus de carreaux. Il vous reste vos mains.',
  },
  hit: { en: '{who} −{damage}', fr: '{who} −{damage}' },
  fire: { en: 'Fire', fr: 'Feu' },
  pinned: { en: 'Stopped, until a comrade finds it.', fr: 'Figé, tant qu’aucun camarade ne le trouve.' },
  turnedRound: {
    en: 'Missed! Stay behind it until the pin is out.',
    fr: 'Raté ! Restez dans son dos jusqu’au bout.',
  },
  outOfReach: {
    en: 'Out of reach! Keep close until you are done.',
    fr: 'Trop loin ! Restez tout près jusqu’au bout.',
  },
  turnedOut: { en: 'You are tipped out of the jar!', fr: 'On vous tire de la jarre !' },
  locked: { en: 'Locked. Find the {colour} key.', fr: 'Fermé. Trouvez la clé {colour}.' },
  lockedByCabinet: {
    en: 'Locked. A win at a cabinet opens the {colour} door.',
    fr: 'Fermé. Une victoire à une borne ouvre la porte {colour}.',
  },
  lockedByGuardian: {
    en: 'Locked. A guardian carries the {colour} key.',
    fr: 'Fermé. Un gardien porte la clé {colour}.',
  },
  wallFalls: { en: 'The wall gives way.', fr: 'Le mur s’effondre.' },
  doorOpens: { en: 'A door grinds open.', fr: 'Une porte s’ouvre en grinçant.' },
  lever: { en: 'The lever clanks.', fr: 'Le levier claque.' },
  plate: { en: 'A plate sinks underfoot.', fr: 'Une dalle s’enfonce sous vos pas.' },
  gateRises: { en: 'A {colour} gate rises.', fr: 'Une herse {colour} se lève.' },
  gateFalls: { en: 'A gate slams down.', fr: 'Une herse s’abat.' },
  statueWakes: { en: 'A statue comes to life!', fr: 'Une statue s’anime !' },
  gongRung: { en: 'The gong rings!', fr: 'Le gong résonne !' },
  gongUnhooked: { en: 'Nobody will ring this gong.', fr: 'Ce gong ne sonnera plus.' },
  shrineTouched: {
    en: 'If you fall, you can go on from this shrine.',
    fr: 'Si vous tombez, vous pourrez reprendre à cet autel.',
  },
  resumed: { en: 'You wake at the shrine.', fr: 'Vous revenez à vous près de l’autel.' },
  garrison: { en: 'Garrison', fr: 'Garnison' },
} satisfies Record<string, Phrase>;

/** For whoever cannot hear them. */
export const SOUNDS = {
  doorOpened: { en: 'opens a door', fr: 'ouvre une porte' },
  doorShut: { en: 'shuts a door', fr: 'ferme une porte' },
  woke: { en: 'wakes up', fr: 'se réveille' },
  dozed: { en: 'dozes off', fr: 's’assoupit' },
  restarted: { en: 'is running again', fr: 'se remet en marche' },
  snores: { en: 'snores', fr: 'ronfle' },
  spikes: { en: 'Spikes rise and fall in a rhythm.', fr: 'Des pointes jaillissent en cadence.' },
  smoke: { en: 'Smoke hisses out.', fr: 'La fumée fuse.' },
  potBursts: { en: 'A fire pot bursts.', fr: 'Un pot à feu éclate.' },
} satisfies Record<string, Phrase>;

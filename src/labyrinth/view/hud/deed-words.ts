// What the Use button would do, in words.
import { fill, type Phrase } from '../../../platform/language.ts';
import type { DeedName, Usable } from '../../rules/hunter/hands.ts';
import { colourOf } from './words.ts';

const DEEDS: Readonly<Record<DeedName, Phrase>> = {
  rob: { en: 'Steal its purse', fr: 'Voler sa bourse' },
  pin: { en: 'Pull the pin', fr: 'Ôter la cheville' },
  open: { en: 'Open the door', fr: 'Ouvrir la porte' },
  shut: { en: 'Shut the door', fr: 'Fermer la porte' },
  pull: { en: 'Pull the lever', fr: 'Tirer le levier' },
  play: { en: 'Play this cabinet', fr: 'Jouer à cette borne' },
  hide: { en: 'Hide in the jar', fr: 'Se cacher dans la jarre' },
  emerge: { en: 'Climb out', fr: 'Sortir de la jarre' },
  unhook: { en: 'Unhook the gong', fr: 'Décrocher le gong' },
  snuff: { en: 'Put out the torch', fr: 'Éteindre la torche' },
  batter: { en: 'Break the wall (loud)', fr: 'Briser le mur (bruyant)' },
};

const STEAL_KEY: Phrase = { en: 'Steal the {colour} key', fr: 'Voler la clé {colour}' };

export function wordsFor(usable: Usable): Phrase {
  const key = usable.deed === 'rob' && usable.target.carries.find((item) => item.kind === 'key');
  return key ? fill(STEAL_KEY, { colour: colourOf(key.lock) }) : DEEDS[usable.deed];
}

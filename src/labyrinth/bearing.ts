// Where a place lies for someone who is looking one way, in words.
import { angleBetween, headingTo, TURN, type Vector } from '../core/math.ts';
import type { Phrase } from '../platform/language.ts';
import type { Pose } from './rules/body.ts';

/** Clockwise from straight ahead. */
const BEARINGS: readonly Phrase[] = [
  { en: 'ahead of you', fr: 'devant vous' },
  { en: 'ahead on your right', fr: 'devant à droite' },
  { en: 'on your right', fr: 'sur votre droite' },
  { en: 'behind on your right', fr: 'derrière à droite' },
  { en: 'behind you', fr: 'dans votre dos' },
  { en: 'behind on your left', fr: 'derrière à gauche' },
  { en: 'on your left', fr: 'sur votre gauche' },
  { en: 'ahead on your left', fr: 'devant à gauche' },
];

export function bearingOf(looker: Readonly<Pose>, place: Readonly<Vector>): Phrase {
  const turns = 1 + angleBetween(looker.heading, headingTo(looker, place)) / TURN;
  return BEARINGS[Math.round(turns * BEARINGS.length) % BEARINGS.length];
}

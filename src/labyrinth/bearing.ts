// Where a place lies for someone who is looking one way, as an arrow or in words.
import { angleBetween, headingTo, TURN, type Vector } from '../core/math.ts';
import type { Phrase } from '../platform/language.ts';
import type { Pose } from './rules/body.ts';

/** Clockwise from straight ahead. */
const BEARINGS = [
  { arrow: '↑', en: 'ahead of you', fr: 'devant vous' },
  { arrow: '↗', en: 'ahead on your right', fr: 'devant à droite' },
  { arrow: '→', en: 'on your right', fr: 'sur votre droite' },
  { arrow: '↘', en: 'behind on your right', fr: 'derrière à droite' },
  { arrow: '↓', en: 'behind you', fr: 'dans votre dos' },
  { arrow: '↙', en: 'behind on your left', fr: 'derrière à gauche' },
  { arrow: '←', en: 'on your left', fr: 'sur votre gauche' },
  { arrow: '↖', en: 'ahead on your left', fr: 'devant à gauche' },
];
/** Keeps a phone from drawing a slanted arrow as an emoji. */
const AS_TEXT = '\uFE0E';

export function bearingOf(looker: Readonly<Pose>, place: Readonly<Vector>): Phrase & { arrow: string } {
  const turns = 1 + angleBetween(looker.heading, headingTo(looker, place)) / TURN;
  return BEARINGS[Math.round(turns * BEARINGS.length) % BEARINGS.length];
}

export const arrowTo = (looker: Readonly<Pose>, place: Readonly<Vector>): string =>
  bearingOf(looker, place).arrow + AS_TEXT;

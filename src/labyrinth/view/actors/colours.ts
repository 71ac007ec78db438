// The colours that carry a meaning, in screen (gamma) terms.
import type { Lock } from '../../../../maze-compiler/maze.ts';
import type { Alertness } from '../../rules/agents/guardian-mind.ts';
import type { Colour } from '../palette.ts';

export type Tint = Readonly<Colour>;

export const WHITE: Tint = [1, 1, 1];
export const BLACK: Tint = [0, 0, 0];
export const FIRE: Tint = [1, 0.55, 0.16];
export const SUN: Tint = [1, 0.82, 0.3];
export const BALM: Tint = [0.3, 1, 0.5];
export const DAYLIGHT: Tint = [0.7, 0.88, 1];
/** The glow of what a guardian's pin holds in. */
export const ICHOR: Tint = [0.45, 1, 0.8];

const AMBER: Tint = [1, 0.72, 0.08];

/** A guardian's eye, and the sign over its head. */
export const ALERT_TINTS: Readonly<Record<Alertness, Tint>> = {
  calm: [0.2, 0.62, 1],
  suspicious: AMBER,
  searching: AMBER,
  fighting: [1, 0.13, 0.08],
};

export const LOCK_TINTS: Readonly<Record<Lock, Tint>> = {
  red: [1, 0.2, 0.16],
  blue: [0.22, 0.5, 1],
  green: [0.2, 0.9, 0.35],
  gold: [1, 0.8, 0.15],
  violet: [0.6, 0.3, 1],
  orange: [1, 0.48, 0.08],
  pink: [1, 0.5, 0.75],
  white: [0.95, 0.95, 0.95],
};

/** Both ends of a pair of teleporters share one. */
export const TELEPORTER_TINTS: readonly Tint[] = [
  [0.7, 0.35, 1],
  [0.2, 0.9, 1],
  [1, 0.35, 0.75],
  [0.7, 1, 0.25],
  [1, 0.6, 0.2],
];

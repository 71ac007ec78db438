// The curves that animations are made of.
import { clamp } from '../../../core/math.ts';

/** Rises smoothly from 0 to 1 as `value` goes from `start` to `end`. */
export function ease(value: number, start: number, end: number): number {
  const share = clamp((value - start) / (end - start), 0, 1);
  return share * share * (3 - 2 * share);
}

/** Rises to 1 and falls back to 0 as `value` goes from `start` to `end`. */
export function swell(value: number, start: number, end: number): number {
  return Math.sin(Math.PI * ease(value, start, end));
}

/** 1 at an age of 0, dying away to nothing after `seconds`. */
export function jolt(age: number, seconds: number): number {
  return Math.max(0, 1 - age / seconds) ** 2;
}

export function fraction(value: number): number {
  return value - Math.floor(value);
}

/** A number from 0 to 1 that looks random, and is always the same for the same `seed`. */
export function scatter(seed: number): number {
  return fraction(Math.sin(seed * 12.9898) * 43758.5453);
}

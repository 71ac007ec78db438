// The canvas, its engine and its resolution.
import { createEngine } from '../../platform/engine.ts';
import type { Game } from '../../platform/game.ts';
import { AdaptiveScale } from '../../platform/resolution.ts';
import { type Quality, settings } from '../../platform/settings.ts';
import { address } from '../address.ts';
import { crash } from './failure.ts';

/** The most device pixels drawn for each CSS pixel. */
const PIXEL_RATIO_CAP: Readonly<Record<Quality, number>> = { low: 1, medium: 1.5, high: 2 };
/** However slow the machine, the picture's short side keeps this many pixels. */
const FEWEST_LINES = 240;

export const stageElement = document.querySelector('#stage') as HTMLElement;
const canvas = stageElement.querySelector('canvas') as HTMLCanvasElement;

/** Missing where the browser has no WebGL 2. */
export const engine = createEngine(canvas);
// A game would otherwise wait for ever on a shader that this driver rejects.
engine?.onEffectErrorObservable.add(({ errors }) => crash(errors));

export function currentQuality(): Quality {
  return address.quality ?? settings.value.quality;
}

// Reading the window's size forces a layout, so it is not done on every frame.
const windowSize = { width: innerWidth, height: innerHeight };
addEventListener('resize', () => Object.assign(windowSize, { width: innerWidth, height: innerHeight }));

/** Each game has a scale of its own, since their frames cost differently. */
const scales = new Map<Game, AdaptiveScale>();

function scaleOf(game: Game): AdaptiveScale {
  let scale = scales.get(game);
  if (!scale) scales.set(game, (scale = new AdaptiveScale()));
  return scale;
}

/** A flat game is cheap to draw, and needs every pixel of a phone. */
function fullScale({ firstPerson }: Game): number {
  return Math.min(devicePixelRatio, PIXEL_RATIO_CAP[firstPerson ? currentQuality() : 'high']);
}

/** Lets a game's scale follow the length of its frames, in seconds. */
export function adaptScale(game: Game, seconds: number): void {
  const lines = Math.min(windowSize.width, windowSize.height) * fullScale(game);
  scaleOf(game).observe(seconds, FEWEST_LINES / lines);
}

/** Sizes the canvas for the window and the game's scale. Returns true if that has blanked it. */
export function fitCanvas(game: Game): boolean {
  const scale = address.scale ?? fullScale(game) * scaleOf(game).scale;
  const width = Math.max(1, Math.round(windowSize.width * scale));
  const height = Math.max(1, Math.round(windowSize.height * scale));
  if (width === canvas.width && height === canvas.height) return false;
  engine?.setSize(width, height);
  return true;
}

// The canvas, its engine and its resolution.
import { effect } from '@preact/signals';
import { createEngine } from '../../platform/engine.ts';
import { AdaptiveScale } from '../../platform/resolution.ts';
import { type Quality, settings } from '../../platform/settings.ts';
import { address } from '../address.ts';
import { run } from './state.ts';

/** The most device pixels drawn for each CSS pixel. */
const PIXEL_RATIO_CAP: Readonly<Record<Quality, number>> = { low: 1, medium: 1.5, high: 2 };
/** However slow the machine, the picture's short side keeps this many pixels. */
const FEWEST_LINES = 240;

export const stageElement = document.querySelector('#stage') as HTMLElement;
const canvas = stageElement.querySelector('canvas') as HTMLCanvasElement;

/** Missing where the browser has no WebGL 2. */
export const engine = createEngine(canvas);

export function currentQuality(): Quality {
  return address.quality ?? settings.value.quality;
}

/** Each game has a scale of its own, since their frames cost differently. */
const scales = new Map<string, AdaptiveScale>();
let adaptive = new AdaptiveScale();
effect(() => {
  const key = `${run.value?.plan.game}/${currentQuality()}`;
  adaptive = scales.get(key) ?? new AdaptiveScale();
  scales.set(key, adaptive);
});

// Reading the window's size forces a layout, so it is not done on every frame.
const windowSize = { width: innerWidth, height: innerHeight };
addEventListener('resize', () => Object.assign(windowSize, { width: innerWidth, height: innerHeight }));

const fullScale = (): number => Math.min(devicePixelRatio, PIXEL_RATIO_CAP[currentQuality()]);

/** Lets the scale follow the length of the frames, in seconds. */
export function adaptScale(seconds: number): void {
  adaptive.observe(seconds, FEWEST_LINES / (Math.min(windowSize.width, windowSize.height) * fullScale()));
}

/** Sizes the canvas for the window and the scale. Returns true if that has blanked it. */
export function fitCanvas(): boolean {
  const scale = address.scale ?? fullScale() * adaptive.scale;
  const width = Math.max(1, Math.round(windowSize.width * scale));
  const height = Math.max(1, Math.round(windowSize.height * scale));
  if (width === canvas.width && height === canvas.height) return false;
  engine?.setSize(width, height);
  return true;
}

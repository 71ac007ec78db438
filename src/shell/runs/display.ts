// The canvas, its engine and its resolution.
import type { Engine } from '@babylonjs/core/Engines/engine';
import { signal } from '@preact/signals';
import { createEngine } from '../../platform/engine.ts';
import type { Game } from '../../platform/game.ts';
import { AdaptiveScale } from '../../platform/resolution.ts';
import { ScreenRate } from '../../platform/screen-rate.ts';
import { type Quality, settings } from '../../platform/settings.ts';
import type { Query } from '../flow/address.ts';

/** The most device pixels drawn for each CSS pixel. */
const PIXEL_RATIO_CAP: Readonly<Record<Quality, number>> = { low: 1, medium: 1.5, high: 2 };
/** However slow the machine, the picture's short side keeps this many pixels. */
const FEWEST_LINES = 240;

export class Display {
  /** Holds the canvas, and each game's HUD over it. */
  readonly element: HTMLElement;
  /** Missing where the browser has no WebGL 2. */
  readonly engine: Engine | undefined;
  /** Between losing the WebGL context and getting it back, the engine cannot draw. */
  readonly isContextLost = signal(false);
  readonly screenRate = new ScreenRate();
  private readonly canvas: HTMLCanvasElement;
  private readonly query: Query;
  /** Reading the window's size forces a layout, so it is not done on every frame. */
  private window = { width: innerWidth, height: innerHeight };
  /** Each game has a scale of its own, since their frames cost differently. */
  private readonly scales = new WeakMap<Game, AdaptiveScale>();

  constructor(element: HTMLElement, query: Query) {
    this.element = element;
    this.query = query;
    this.canvas = element.querySelector('canvas') as HTMLCanvasElement;
    this.engine = createEngine(this.canvas);
    this.engine?.onContextLostObservable.add(() => (this.isContextLost.value = true));
    this.engine?.onContextRestoredObservable.add(() => (this.isContextLost.value = false));
    addEventListener('resize', () => (this.window = { width: innerWidth, height: innerHeight }));
  }

  quality(): Quality {
    return this.query.quality ?? settings.value.quality;
  }

  /** Lets a game's scale follow the length of its frames, in seconds. */
  adapt(game: Game, seconds: number): void {
    const lines = Math.min(this.window.width, this.window.height) * this.fullScale(game);
    this.scaleOf(game).observe(seconds, this.screenRate.frameSeconds, FEWEST_LINES / lines);
  }

  /** Sizes the canvas for the window and the game's scale. Returns true if that has blanked it. */
  fit(game: Game): boolean {
    const scale = this.query.scale ?? this.fullScale(game) * this.scaleOf(game).scale;
    const width = Math.max(1, Math.round(this.window.width * scale));
    const height = Math.max(1, Math.round(this.window.height * scale));
    if (width === this.canvas.width && height === this.canvas.height) return false;
    this.engine?.setSize(width, height);
    return true;
  }

  private scaleOf(game: Game): AdaptiveScale {
    let scale = this.scales.get(game);
    if (!scale) this.scales.set(game, (scale = new AdaptiveScale()));
    return scale;
  }

  /** A flat game is cheap to draw, and needs every pixel of a phone. */
  private fullScale({ firstPerson }: Game): number {
    return Math.min(devicePixelRatio, PIXEL_RATIO_CAP[firstPerson ? this.quality() : 'high']);
  }
}

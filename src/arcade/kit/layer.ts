// A layer is an atlas and a batch: one draw call. Add its drawings before the stage is ready, then
// draw its sprites afresh on every frame, back to front.
import type { Scene } from '@babylonjs/core/scene';
import { Atlas } from './atlas.ts';
import { Batch } from './batch.ts';
import type { Drawing } from './drawing.ts';
import { Sprite } from './sprite.ts';

export interface LayerOptions {
  /** For backgrounds: no blending, tint or transparency, which is much cheaper per pixel. */
  readonly opaque?: boolean;
  /** Samples the nearest texel. Cheaper again, and crisp for art that is never turned or scaled. */
  readonly crisp?: boolean;
}

export class Layer {
  readonly batch: Batch;
  readonly atlas = new Atlas();
  private readonly smooth: boolean;

  constructor(scene: Scene, options: LayerOptions) {
    this.batch = new Batch(scene, options.opaque ?? false);
    this.smooth = !options.crisp;
  }

  add(drawing: Drawing): Sprite {
    return new Sprite(this.batch, this.atlas, drawing);
  }

  /** Adds a table of drawings, and gives their sprites under the same names. */
  addAll<Name extends string>(drawings: Readonly<Record<Name, Drawing>>): Readonly<Record<Name, Sprite>> {
    const entries = Object.entries<Drawing>(drawings).map(([name, drawing]) => [name, this.add(drawing)]);
    return Object.fromEntries(entries) as Record<Name, Sprite>;
  }

  /** Paints the atlas for a screen that shows `density` pixels to the playfield pixel. */
  paint(density: number): void {
    // Filtering blurs what is turned or falls between pixels, unless it has texels to spare.
    const texels = this.smooth ? Math.max(density, Math.min(density * 1.6, 2)) : density;
    const { material } = this.batch;
    material.setTexture('atlas', this.atlas.build(material.getScene(), texels, this.smooth));
  }

  flush(): void {
    this.atlas.upload();
    this.batch.flush();
  }
}

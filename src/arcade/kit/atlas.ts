// Packs drawings into one texture, so that a whole layer is one draw call.
import { Constants } from '@babylonjs/core/Engines/constants';
import { DynamicTexture } from '@babylonjs/core/Materials/Textures/dynamicTexture';
import type { Scene } from '@babylonjs/core/scene';
import { createPen, type Drawing } from './drawing.ts';

/** Texels left between drawings, so that filtering never reaches a neighbour. */
const GUTTER = 2;
/** The texture's greatest side, in texels. */
const MAX_SIDE = 4096;

/** A drawing's place in the atlas: in texels, then in texture coordinates. */
export class Region {
  readonly drawing: Drawing;
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;

  constructor(drawing: Drawing) {
    this.drawing = drawing;
  }
}

export class Atlas {
  private readonly regions: Region[] = [];
  private readonly pen = createPen(1, 1);
  private texture: DynamicTexture | undefined;
  private stale = false;

  add(drawing: Drawing): Region {
    const region = new Region(drawing);
    this.regions.push(region);
    return region;
  }

  /** Paints everything at `density` texels to the playfield pixel, into a new texture. */
  build(scene: Scene, density: number, smooth: boolean): DynamicTexture {
    const { canvas } = this.pen;
    let size = this.pack(density);
    while (Math.max(size.width, size.height) > MAX_SIDE) size = this.pack((density *= 0.8));
    Object.assign(canvas, size);
    for (const region of this.regions) {
      // A little in from each edge, so that tiles laid side by side show no seam.
      const inset = smooth ? 0.5 : 0.2;
      region.left = (region.x + inset) / size.width;
      region.top = (region.y + inset) / size.height;
      region.right = (region.x + region.width - inset) / size.width;
      region.bottom = (region.y + region.height - inset) / size.height;
      this.repaint(region);
    }
    this.texture?.dispose();
    const sampling = smooth ? Constants.TEXTURE_LINEAR_LINEAR : Constants.TEXTURE_NEAREST_NEAREST;
    this.texture = new DynamicTexture('atlas', canvas, scene, false, sampling);
    this.texture.anisotropicFilteringLevel = 1;
    this.upload();
    return this.texture;
  }

  repaint({ drawing, x, y, width, height }: Region): void {
    const { pen } = this;
    pen.save();
    pen.clearRect(x, y, width, height);
    pen.beginPath();
    pen.rect(x, y, width, height);
    pen.clip();
    pen.beginPath();
    pen.setTransform(width / drawing.width, 0, 0, height / drawing.height, x, y);
    drawing.paint(pen);
    pen.restore();
    this.stale = true;
  }

  /** Sends the paint to the graphics card, if it has changed. */
  upload(): void {
    // Premultiplied, so that one blend mode both covers and glows.
    if (this.stale) this.texture?.update(false, true);
    this.stale = false;
  }

  /** Lays the drawings on shelves, tallest first, and returns the size that they fill. */
  private pack(density: number): { width: number; height: number } {
    let area = 0;
    let widest = 1;
    for (const region of this.regions) {
      region.width = Math.max(1, Math.round(region.drawing.width * density));
      region.height = Math.max(1, Math.round(region.drawing.height * density));
      area += (region.width + GUTTER) * (region.height + GUTTER);
      widest = Math.max(widest, region.width);
    }
    const width = Math.max(widest, Math.ceil(Math.sqrt(area)));
    let [x, y, bottom] = [0, 0, 1];
    for (const region of this.regions.toSorted((a, b) => b.height - a.height)) {
      if (x + region.width > width) [x, y] = [0, bottom + GUTTER];
      Object.assign(region, { x, y });
      x += region.width + GUTTER;
      bottom = Math.max(bottom, y + region.height);
    }
    return { width, height: bottom };
  }
}

// The Babylon scene behind an arcade game: one orthographic camera on the window, for the frame, and
// one whose viewport is the playfield. It draws layers in the order they were added, with no depth.
import { Camera } from '@babylonjs/core/Cameras/camera';
import type { Engine } from '@babylonjs/core/Engines/engine';
import { Color4 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Scene } from '@babylonjs/core/scene';
import { Border, BORDER_UNITS } from './border.ts';
import { Layer, type LayerOptions } from './layer.ts';
import { type Field, letterbox, type Letterbox, type Size } from './letterbox.ts';
import { SURROUND, Wall } from './wall.ts';

/** Layer masks, which say which camera sees a mesh. */
const FRAME = 1;
const FIELD = 2;
/** How long a new canvas size must last before the art is painted again for it. */
const REPAINT_DELAY_MS = 200;

export class Screen {
  private readonly engine: Engine;
  private readonly field: Field;
  private readonly scene: Scene;
  private readonly frameCamera: Camera;
  private readonly fieldCamera: Camera;
  private readonly frame: Layer;
  private readonly wall: Wall;
  private readonly border: Border;
  private readonly layers: Layer[] = [];
  private readonly onPlaced: (box: Letterbox) => void;
  private readonly onRestored = (): void => this.paint();
  private window: Size = { width: 1, height: 1 };
  /** In device pixels. It follows the window, and the shell's choice of resolution. */
  private canvas: Size = { width: 1, height: 1 };
  private box: Letterbox;
  private repaintTimer = 0;

  constructor(engine: Engine, field: Field, onPlaced: (box: Letterbox) => void) {
    this.engine = engine;
    this.field = field;
    this.onPlaced = onPlaced;
    const scene = (this.scene = new Scene(engine));
    scene.clearColor = Color4.FromHexString(`${SURROUND}ff`);
    scene.autoClearDepthAndStencil = false;
    scene.setRenderingAutoClearDepthStencil(0, false);
    this.frameCamera = this.addCamera(FRAME);
    this.fieldCamera = this.addCamera(FIELD);
    scene.activeCameras = [this.frameCamera, this.fieldCamera];
    this.frame = new Layer(scene, { opaque: true, crisp: true });
    this.frame.batch.mesh.layerMask = FRAME;
    this.wall = new Wall(this.frame);
    this.border = new Border(this.frame);
    this.box = this.place();
    engine.onContextRestoredObservable.add(this.onRestored);
  }

  /** The part of the field that shows, in its own pixels. */
  get view(): Size {
    return this.box.view;
  }

  /** Layers of a higher `rank` are drawn later; within a rank, those added later. */
  addLayer(options: LayerOptions, rank: number): Layer {
    const layer = new Layer(this.scene, options);
    layer.batch.mesh.layerMask = FIELD;
    layer.batch.mesh.alphaIndex = rank * 100 + this.layers.push(layer);
    return layer;
  }

  /** Paints the atlases and compiles the shaders. */
  async prepare(): Promise<void> {
    this.paint();
    await this.scene.whenReadyAsync();
  }

  /** Shows what was drawn since the last call, with (left, top) in the playfield's top left corner. */
  render(left: number, top: number): void {
    const { engine } = this;
    if (engine.getRenderWidth() !== this.canvas.width || engine.getRenderHeight() !== this.canvas.height)
      this.resize();
    const { view } = this.box;
    // The view moves by whole pixels, so that fine art does not shimmer.
    const pixel = (view.width * this.window.width) / (this.box.width * this.canvas.width);
    aim(this.fieldCamera, Math.round(left / pixel) * pixel, Math.round(top / pixel) * pixel, view);
    for (const layer of this.layers) layer.flush();
    engine.setDepthBuffer(false);
    this.scene.render();
    engine.setDepthBuffer(true);
  }

  dispose(): void {
    clearTimeout(this.repaintTimer);
    this.engine.onContextRestoredObservable.removeCallback(this.onRestored);
    for (const layer of [this.frame, ...this.layers]) layer.batch.dispose();
    this.scene.dispose();
  }

  private addCamera(layerMask: number): Camera {
    const camera = new Camera('camera', Vector3.Zero(), this.scene);
    return Object.assign(camera, { mode: Camera.ORTHOGRAPHIC_CAMERA, minZ: -1, maxZ: 1, layerMask });
  }

  private resize(): void {
    this.box = this.place();
    this.drawFrame();
    clearTimeout(this.repaintTimer);
    this.repaintTimer = window.setTimeout(() => this.paint(), REPAINT_DELAY_MS);
  }

  private place(): Letterbox {
    this.canvas = { width: this.engine.getRenderWidth(), height: this.engine.getRenderHeight() };
    const { width, height } = (this.window = { width: innerWidth, height: innerHeight });
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const box = letterbox(this.field, this.window, rem);
    aim(this.frameCamera, 0, 0, this.window);
    // Viewports are shares of the canvas, from its bottom left. The nudge outlasts rounding down.
    const nudge = 1e-6;
    Object.assign(this.fieldCamera.viewport, {
      x: box.left / width + nudge,
      y: (height - box.top - box.height) / height + nudge,
      width: box.width / width + nudge,
      height: box.height / height + nudge,
    });
    this.onPlaced(box);
    return box;
  }

  private paint(): void {
    const pixelRatio = this.canvas.width / this.window.width;
    this.frame.paint((pixelRatio * this.box.border) / BORDER_UNITS);
    for (const layer of this.layers) layer.paint((pixelRatio * this.box.width) / this.box.view.width);
    this.drawFrame();
  }

  /** The frame never moves, so its batch is left as it is between two calls. */
  private drawFrame(): void {
    this.wall.draw(this.box, this.window);
    this.border.draw(this.box);
    this.frame.flush();
  }
}

/** Points a camera at a box, with y running down the screen. */
function aim(camera: Camera, left: number, top: number, size: Size): void {
  camera.orthoLeft = left;
  camera.orthoRight = left + size.width;
  camera.orthoTop = top;
  camera.orthoBottom = top + size.height;
}

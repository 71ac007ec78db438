// What an arcade game's view works with: a playfield in pixels, x to the right and y down, with its
// layers, effects, HUD and sound. Add layers and drawings, await `prepare`, then on each frame draw
// sprites and call `render`.
import { clamp, type Vector } from '../../core/math.ts';
import { Random } from '../../core/random.ts';
import { ticksIn } from '../../core/time.ts';
import type { Sound, Speaker, Tune } from '../../platform/audio/sound.ts';
import type { Stage } from '../../platform/game.ts';
import { settings } from '../../platform/settings.ts';
import { type Colour, createPen } from './drawing.ts';
import { Hud } from './hud.ts';
import type { Layer, LayerOptions } from './layer.ts';
import type { Field, Size } from './letterbox.ts';
import { Particles } from './particles.ts';
import { DISPLAY_FONT, PopUps } from './pop-ups.ts';
import { Screen } from './screen.ts';
import { addShapes, type Shapes } from './shapes.ts';

/** How fast a shake dies away, as a rate per second. */
const SHAKE_DECAY = 9;

export class ArcadeStage {
  /** The point of the game's world that shows in the playfield's top left corner. */
  readonly camera: Vector = { x: 0, y: 0 };
  /** For all that is only for show. */
  readonly random: Random;
  readonly hud: Hud;
  /** White shapes on the top layer, over all that the game adds. */
  readonly shapes: Shapes;
  readonly particles: Particles;
  readonly popUps = new PopUps();
  /** Seconds of play drawn so far, for animation. It stands still during a pause. */
  time = 0;

  private readonly screen: Screen;
  private readonly top: Layer;
  private readonly speaker: Speaker;
  private shakePixels = 0;
  private frozenTicks = 0;
  private tune: Tune | undefined;
  private intensity = 0;

  constructor({ engine, hud, speaker }: Stage, field: Field, seed: number) {
    this.speaker = speaker;
    this.random = new Random(seed, 'cosmetic');
    this.particles = new Particles(this.random);
    this.hud = new Hud(hud);
    this.screen = new Screen(engine, field, (box) => this.hud.place(box));
    this.top = this.screen.addLayer({}, 1);
    this.shapes = addShapes(this.top);
  }

  /** How much of the game's world shows. It is the whole field, unless that has a `narrowest` width. */
  get view(): Size {
    return this.screen.view;
  }

  /** A layer over those added before. Each is one draw call, and the stage itself takes two. */
  addLayer(options: LayerOptions = {}): Layer {
    return this.screen.addLayer(options, 0);
  }

  /** Paints every drawing and compiles the shaders. Drawings may use the display font. */
  async prepare(): Promise<void> {
    await document.fonts.load(DISPLAY_FONT);
    const ruler = Object.assign(createPen(1, 1), { font: DISPLAY_FONT });
    this.popUps.addLetters(this.top, (letter) => ruler.measureText(letter).width);
    await this.screen.prepare();
  }

  /** Jolts the view by about this many pixels, as far as the player's settings allow. */
  shake(pixels: number): void {
    this.shakePixels = Math.max(this.shakePixels, pixels);
  }

  /** A ring of light that swells to this width, in pixels, and fades. */
  shockWave({ x, y }: Readonly<Vector>, colour: Colour, endSize: number): void {
    const ring = { sprite: this.shapes.ring, colours: [colour], count: 1, speed: 0, glow: 1 };
    this.particles.emit({ ...ring, seconds: 0.45, size: endSize / 4, endSize }, x, y);
  }

  /** Holds the rules still for a moment, to give a hit its weight. */
  freeze(seconds: number): void {
    this.frozenTicks = Math.max(this.frozenTicks, ticksIn(seconds));
  }

  /** Plays a sound, from the side of the playfield where `x` lies. */
  play(sound: Sound, x = this.camera.x + this.view.width / 2, pitch = 1): void {
    const pan = clamp((x - this.camera.x) / this.view.width - 0.5, -0.5, 0.5) * 1.4;
    this.speaker.play(sound, { pan, pitch });
  }

  /** Keeps a tune playing until another, or none, is set. */
  setMusic(tune: Tune | undefined, intensity = 0): void {
    this.tune = tune;
    this.intensity = intensity;
  }

  /** Called by the session on every tick. Says whether the rules may advance. */
  tick(): boolean {
    if (this.tune) this.speaker.playMusic(this.tune, this.intensity);
    if (this.frozenTicks === 0) return true;
    this.frozenTicks--;
    return false;
  }

  /** Adds the particles and pop-ups to the sprites drawn for this frame, and shows them all. */
  render(seconds: number): void {
    const { camera } = this;
    this.time += seconds;
    this.particles.draw(seconds);
    this.popUps.draw(seconds, camera, this.view);
    this.hud.advance(seconds);
    this.shakePixels *= Math.exp(-SHAKE_DECAY * seconds);
    const shake = this.shakePixels * settings.value.shake;
    this.screen.render(
      camera.x + shake * Math.sin(this.time * 71),
      camera.y + shake * Math.cos(this.time * 89),
    );
  }

  dispose(): void {
    this.hud.dispose();
    this.screen.dispose();
  }
}

// The maze itself on screen: each frame it finds the cells in view and hands their faces to the
// graphics card, and it rebuilds the chunks around whatever changes the light.
import { Constants } from '@babylonjs/core/Engines/constants';
import { imagesNamedBy } from '../../../../maze-compiler/maze.ts';
import { BLOCKS, TILE } from '../../../../maze-compiler/terrain.ts';
import type { Quality } from '../../../platform/settings.ts';
import { MAX_LIGHT_RADIUS } from '../../rules/light/source.ts';
import { centreOf } from '../../rules/space/grid.ts';
import type { World } from '../../rules/world.ts';
import { VIEW_RANGE } from '../atmosphere.ts';
import { Batch, type BatchOptions } from '../batch.ts';
import type { Eye, ViewContext } from '../context.ts';
import type { Colour } from '../palette.ts';
import type { GalleryImage } from './cell-context.ts';
import { Chunks } from './chunks.ts';
import type { CellFaces } from './dress.ts';
import { LAMP_LIFT, LampMap, LAMPLIGHT } from './lamp-map.ts';
import { GLOW_SHADER, SURFACE_SHADER } from './shaders.ts';
import { STYLES } from './style.ts';
import {
  createBlankAtlas,
  createLampTexture,
  createLightTexture,
  loadAtlas,
  loadGallery,
} from './textures.ts';
import { isMasonry, VisibleCells } from './visible-cells.ts';
import { Wedge } from './wedge.ts';

/** Vertices. Cells come nearest first, so any that find no room are deep in the fog. */
const CAPACITY = { stone: 96_000, fineStone: 24_000, pictures: 8000, glows: 8000 } as const;
/** Radians added to each side of the view, for what overhangs its cell. */
const MARGIN = 0.06;

/** How far either side of its heading the eye sees on the plan: farther when it looks up, or leans. */
function halfAngleOf({ spreadX, spreadY, pitch, roll }: Eye): number {
  const lean = Math.abs(Math.sin(roll));
  const ahead = Math.cos(pitch) - (spreadY + spreadX * lean) * Math.abs(Math.sin(pitch));
  return Math.atan2(spreadX + spreadY * lean, ahead) + MARGIN;
}

export class Scenery {
  private readonly world: World;
  private readonly eye: Eye;
  private readonly gallery = new Map<string, GalleryImage>();
  private readonly chunks: Chunks;
  private readonly lamps: LampMap;
  private readonly visible: VisibleCells;
  private readonly batches: { name: keyof CellFaces; batch: Batch }[] = [];
  private readonly wedge: Wedge;

  constructor(world: World, eye: Eye) {
    this.world = world;
    this.eye = eye;
    this.chunks = new Chunks(world, this.gallery);
    this.lamps = new LampMap(world);
    this.wedge = new Wedge(eye);
    this.visible = new VisibleCells(world.terrain, VIEW_RANGE);
  }

  /** Makes its batches at once, and resolves when they have their textures. All is freed with the scene. */
  async load(context: ViewContext, images: ReadonlyMap<string, string>, quality: Quality): Promise<void> {
    const { scene } = context;
    const { maze } = this.world;
    const add = (name: keyof CellFaces, options: Omit<BatchOptions, 'capacity'>): Batch => {
      const batch = new Batch(context, name, { ...options, capacity: CAPACITY[name] });
      this.batches.push({ name, batch });
      return batch;
    };
    const textures = {
      atlas: createBlankAtlas(scene),
      lightMap: createLightTexture(scene, this.chunks.light),
      lampMap: createLampTexture(scene, this.lamps),
    };
    const defines = [STYLES[maze.theme].flooded ? 'WATER' : 'DRY', quality === 'low' ? 'BLOCKY' : 'SMOOTH'];
    const stone = add('stone', { ...SURFACE_SHADER, defines, textures });
    const fineStone = add('fineStone', { ...SURFACE_SHADER, defines: [...defines, 'FINE'], textures });
    add('glows', { ...GLOW_SHADER, alphaMode: Constants.ALPHA_ONEONE });

    const withPieces = this.chunks.architecture.built.some(({ look }) => !look.isInThemeAtlas);
    const { atlas, cutOuts } = await loadAtlas(scene, maze.theme, withPieces, quality);
    this.chunks.cutOuts = cutOuts;
    for (const { material } of [stone, fineStone]) material.setTexture('atlas', atlas);
    const named = new Set(imagesNamedBy(maze));
    const used = [...images].filter(([name]) => named.has(name));
    const gallery = await loadGallery(scene, used, this.gallery, quality);
    if (gallery)
      await add('pictures', {
        ...SURFACE_SHADER,
        defines: ['GALLERY', 'FINE'],
        textures: { ...textures, atlas: gallery },
      }).ready;
  }

  /** After a jump in time, no light may lag. */
  afterTick(hasJumped = false): void {
    for (const event of this.world.events) {
      if (event.type === 'light-out' || event.type === 'light-on')
        this.forget(event.source.x, event.source.y, event.source.radius);
      else if (event.type === 'tile-opened' || event.type === 'tile-shut') {
        const barrier = TILE[event.type === 'tile-opened' ? event.was : event.is];
        const { x, y } = centreOf(event.cell);
        // A door takes a moment to move, in which its light can follow without holding up a frame.
        if (isMasonry(barrier) || hasJumped) this.forget(x, y, MAX_LIGHT_RADIUS);
        else if (BLOCKS.sight[barrier]) this.chunks.relight(x, y, MAX_LIGHT_RADIUS + 1);
      }
    }
  }

  /** Finds what the eye sees now. */
  update(seconds: number, pixelSpan: number): void {
    const { eye, visible } = this;
    for (const { batch } of this.batches) batch.material.setFloat('pixelSpan', pixelSpan);
    this.lamps.update(eye, seconds);
    visible.find(eye.x, eye.y, eye.heading, halfAngleOf(eye));
    this.chunks.catchUp();
    this.refill();
    this.chunks.prefetch(eye.x, eye.y);
  }

  readonly inView = (x: number, y: number): boolean => {
    const { eye, visible } = this;
    if (Math.abs(x - eye.x) > VIEW_RANGE || Math.abs(y - eye.y) > VIEW_RANGE) return false;
    const left = Math.floor(x - 0.5);
    const top = Math.floor(y - 0.5);
    return (
      visible.has(left, top) ||
      visible.has(left + 1, top) ||
      visible.has(left, top + 1) ||
      visible.has(left + 1, top + 1)
    );
  };

  readonly lightAt = (x: number, y: number, out: Colour): Colour => {
    const lamp = this.lamps.read(x, y);
    this.chunks.light.read(x, y, out, Math.min(1, lamp * LAMP_LIFT));
    for (let channel = 0; channel < 3; channel++) out[channel] += LAMPLIGHT[channel] * lamp;
    return out;
  };

  /** The extra cell is for the walls around the edge of the light. */
  private forget(x: number, y: number, reach: number): void {
    this.chunks.forget(x, y, reach + 1);
  }

  private refill(): void {
    const { visible, chunks, batches, wedge } = this;
    const { width } = this.world.maze;
    for (let at = 0; at < visible.count; at++) {
      const cell = visible.cells[at];
      const x = cell % width;
      const y = Math.floor(cell / width);
      const faces = chunks.facesOf(x, y);
      visible.aim(wedge, x, y);
      // A glow's corners are placed by its shader.
      for (const { name, batch } of batches)
        batch.addQuads(faces[name], name === 'glows' ? undefined : wedge.shows);
    }
    for (const { batch } of batches) batch.commitQuads();
  }
}

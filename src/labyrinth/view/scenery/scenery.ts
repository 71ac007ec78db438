// The maze itself on screen: each frame it finds the cells in view and hands their faces to the
// graphics card, and it rebuilds the chunks around a wall that falls or a light that goes out.
import { MAX_LIGHT_RADIUS } from '../../rules/light/source.ts';
import type { World } from '../../rules/world.ts';
import { VIEW_RANGE } from '../atmosphere.ts';
import type { Eye, ViewContext } from '../context.ts';
import { Batch } from './batch.ts';
import { Chunks } from './chunks.ts';
import { loadGallery, loadSheet } from './images.ts';
import { createGlowMaterial, createLightTexture, createSurfaceMaterial, type Studio } from './materials.ts';
import { STYLES } from './style.ts';
import { VisibleCells } from './visible-cells.ts';

const MOST_QUADS = { stone: 24_000, pictures: 2000, glows: 500 } as const;
/** Radians added to each side of the view, for the camera's roll and for what overhangs its cell. */
const MARGIN = 0.1;

export interface Scenery extends Pick<ViewContext, 'inView' | 'lightAt' | 'ceilingAt'> {
  afterTick(): void;
  /** Makes ready to draw what the eye sees now. */
  update(): void;
}

/** How far either side of its heading the eye sees on the plan: farther the more it looks up or down. */
function halfAngleOf(eye: Eye): number {
  return Math.atan2(eye.spreadX, Math.cos(eye.pitch) - eye.spreadY * Math.abs(Math.sin(eye.pitch))) + MARGIN;
}

/** Starts loading at once. The scene owns, and disposes of, all that this puts on the graphics card. */
export async function createScenery(
  studio: Studio,
  world: World,
  eye: Eye,
  images: ReadonlyMap<string, string>,
): Promise<Scenery> {
  const { maze } = world;
  const [sheet, { gallery, layers }] = await Promise.all([loadSheet(maze.theme), loadGallery(maze, images)]);
  const chunks = new Chunks(world, gallery);
  const visible = new VisibleCells(world.terrain, VIEW_RANGE);
  const lightMap = createLightTexture(studio, chunks);
  const kind = STYLES[maze.theme].flooded ? 'WATER' : 'STONE';
  const stone = new Batch(createSurfaceMaterial(studio, sheet, lightMap, kind), MOST_QUADS.stone);
  const pictures =
    layers && new Batch(createSurfaceMaterial(studio, layers, lightMap, 'GALLERY'), MOST_QUADS.pictures);
  const glows = new Batch(createGlowMaterial(studio), MOST_QUADS.glows);
  let isStale = true;

  function refill(): void {
    for (let at = 0; at < visible.count; at++) {
      const cell = visible.cells[at];
      const faces = chunks.facesOf(cell % maze.width, Math.floor(cell / maze.width));
      if (!faces) continue;
      stone.add(faces.stone);
      pictures?.add(faces.pictures);
      glows.add(faces.glows);
    }
    stone.commit();
    pictures?.commit();
    glows.commit();
    isStale = false;
  }

  return {
    afterTick() {
      for (const event of world.events) {
        if (event.type === 'tile-opened')
          chunks.forget(event.cell.x + 0.5, event.cell.y + 0.5, MAX_LIGHT_RADIUS + 1);
        else if (event.type === 'light-out')
          chunks.forget(event.source.x, event.source.y, event.source.radius + 1);
        else continue;
        isStale = true;
      }
    },
    update() {
      visible.find(eye.x, eye.y, eye.heading, halfAngleOf(eye));
      if (visible.changed || isStale) refill();
      chunks.prefetch(eye.x, eye.y);
    },
    inView(x, y) {
      if (Math.abs(x - eye.x) > VIEW_RANGE || Math.abs(y - eye.y) > VIEW_RANGE) return false;
      const left = Math.floor(x - 0.5);
      const top = Math.floor(y - 0.5);
      return (
        visible.has(left, top) ||
        visible.has(left + 1, top) ||
        visible.has(left, top + 1) ||
        visible.has(left + 1, top + 1)
      );
    },
    lightAt: (x, y, out) => chunks.light.read(x, y, out),
    ceilingAt: (x, y) => chunks.layout.ceiling(Math.floor(x), Math.floor(y)),
  };
}

// Draws the tiles that are in view: the ground, what grows on it, spikes, the sea and the winds.
import { scramble } from '../../../core/random.ts';
import type { Vector } from '../../../core/math.ts';
import type { Layer } from '../../kit/layer.ts';
import type { Sprite } from '../../kit/sprite.ts';
import { isSolid, type Level, type Terrain, terrainAt } from '../rules/level.ts';
import { TILE } from '../rules/tuning.ts';
import type { Theme } from './art/pigments.ts';
import type { Things } from './art/things.ts';
import { drawTile, isOpaque, SIDE, VARIANTS } from './art/tiles.ts';
import { FIELD } from './camera.ts';

const GUST_ANGLES = { windRight: 0, windLeft: Math.PI, updraft: -Math.PI / 2 };
const UPSIDE_DOWN = { scaleY: -1 };
const gust = { angle: 0, alpha: 1, scale: 1 };

/** A number from 0 to 255 that is always the same for a tile. */
const hash = (column: number, row: number): number => scramble(column, row) >> 16;

export class TerrainView {
  private readonly level: Level;
  private readonly things: Things;
  /** For each tile, its opaque picture, and the ornament that stands in it. */
  private readonly tiles: (Sprite | undefined)[];
  private readonly ornaments: (Sprite | undefined)[];

  constructor(level: Level, theme: Theme, wall: Layer, things: Things) {
    this.level = level;
    this.things = things;
    const painted = new Map<string, Sprite>();
    const each = <Value>(value: (terrain: Terrain, column: number, row: number) => Value): Value[] =>
      level.terrain.map((terrain, tile) =>
        value(terrain, tile % level.columns, Math.floor(tile / level.columns)),
      );

    this.tiles = each((terrain, column, row) => {
      if (!isOpaque(terrain)) return undefined;
      const open = (dx: number, dy: number): number =>
        Number(terrain !== 'sea' && !isSolid(terrainAt(level, column + dx, row + dy)));
      const sides =
        open(0, -1) * SIDE.top + open(-1, 0) * SIDE.left + open(1, 0) * SIDE.right + open(0, 1) * SIDE.bottom;
      const variant = hash(column, row) % VARIANTS;
      const key = `${terrain} ${sides} ${variant}`;
      if (!painted.has(key)) painted.set(key, wall.add(drawTile(theme, terrain, sides, variant)));
      return painted.get(key);
    });

    const plants = [things.lilies, things.reeds, things.reeds, things.lilies, things.jar];
    const taken = new Set(level.pieces.map(({ column, row }) => row * level.columns + column));
    this.ornaments = each((terrain, column, row) => {
      const free = terrain === 'air' && !taken.has(row * level.columns + column);
      return free && terrainAt(level, column, row + 1) === 'stone'
        ? plants[hash(column, row) >> 4]
        : undefined;
    });
  }

  draw(camera: Readonly<Vector>, time: number): void {
    const { columns, rows } = this.level;
    const lastColumn = Math.min(columns - 1, Math.floor((camera.x + FIELD.width) / TILE) + 1);
    const lastRow = Math.min(rows - 1, Math.floor((camera.y + FIELD.height) / TILE) + 1);
    for (let row = Math.max(0, Math.floor(camera.y / TILE) - 1); row <= lastRow; row++) {
      for (let column = Math.max(0, Math.floor(camera.x / TILE) - 1); column <= lastColumn; column++) {
        const tile = row * columns + column;
        this.tiles[tile]?.fill(column * TILE, row * TILE, TILE, TILE);
        this.ornaments[tile]?.draw((column + 0.5) * TILE, (row + 1) * TILE);
        this.drawFeature(this.level.terrain[tile], column, row, time);
      }
    }
  }

  private drawFeature(terrain: Terrain, column: number, row: number, time: number): void {
    const { things } = this;
    const x = (column + 0.5) * TILE;
    const top = row * TILE;
    switch (terrain) {
      case 'ledge':
        return things.ledge.draw(x, top);
      case 'spikes':
        return things.spikes.draw(x, top + TILE);
      case 'hangingSpikes':
        return things.spikes.draw(x, top, UPSIDE_DOWN);
      case 'railAcross':
      case 'railUp':
        return things.stud.draw(x, top + 6);
      case 'sea':
        if (terrainAt(this.level, column, row - 1) !== 'sea') this.drawSurface(column, row, time);
        return;
      case 'windLeft':
      case 'windRight':
      case 'updraft': {
        const chance = hash(column, row);

        if (chance % 5 < 2) return;
        const across = ((chance % 7) - 3) * 4;
        const life = (time * 1.5 + chance / 256) % 1;
        const along = (life - 0.5) * 2.2 * TILE;
        gust.angle = GUST_ANGLES[terrain];
        const cos = Math.cos(gust.angle);
        const sin = Math.sin(gust.angle);
        gust.alpha = Math.min(1, 1.5 * Math.sin(life * Math.PI));
        gust.scale = 0.7 + (chance % 8) / 20;
        return (chance % 3 ? things.streak : things.gust).draw(
          x + cos * along + sin * across,
          top + TILE / 2 + sin * along + cos * across,
          gust,
        );
      }
      default:
    }
  }

  /** Running waves and, here and there in open water, a dolphin. */
  private drawSurface(column: number, row: number, time: number): void {
    const { waves, dolphin } = this.things;
    const isSea = (offset: number): boolean => terrainAt(this.level, column + offset, row) === 'sea';
    const leap = ((time * 0.55 + column * 0.37) % 1.6) * 2 - 1;
    if (column % 5 === 0 && leap < 1 && isSea(-2) && isSea(-1) && isSea(1) && isSea(2)) {
      const look = { angle: leap, alpha: Math.min(1, 5 * (1 - Math.abs(leap))), scale: 0.85 };
      dolphin.draw((column + 0.5 + leap * 1.6) * TILE, row * TILE - 34 + 62 * leap * leap, look);
    }
    waves.crop(column * TILE, row * TILE - 18, TILE, waves.height, TILE - ((time * 22) % TILE), 0);
  }
}

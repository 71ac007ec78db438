// Line of sight: our walk over the grid against Yuka's Vision, with the walls' faces in a BVH. Both
// answer the same questions, between points up to a guardian's range apart, and must agree on each.
import { BVH, GameEntity, MeshGeometry, Vector3, Vision } from 'yuka';
import { PARAMETERS } from '../../../maze-compiler/parameters.ts';
import { buildTerrain, type Terrain, TILE } from '../../../maze-compiler/terrain.ts';
import { Random } from '../../../src/core/random.ts';
import { SIDES } from '../../../src/labyrinth/rules/space/grid.ts';
import { isClear } from '../../../src/labyrinth/rules/space/sight.ts';
import { floorCells, roomsMaze } from '../../labyrinth/rules/mazes.ts';
import { type Figure, timeMs } from '../figure.ts';

const QUESTIONS = 4000;
const RANGE = PARAMETERS['sight.range'].value;
/** Ours is too quick to time once. */
const REPEATS = 50;

function askQuestions(terrain: Terrain) {
  const { width, height, tiles } = terrain;
  const random = new Random(1);
  const floor = floorCells(terrain);
  const questions = [];
  while (questions.length < QUESTIONS) {
    const cell = random.pick(floor);
    const [x, y] = [(cell % width) + random.next(), Math.floor(cell / width) + random.next()];
    const [toX, toY] = [x + random.between(-RANGE, RANGE), y + random.between(-RANGE, RANGE)];
    const inRange =
      Math.hypot(toX - x, toY - y) <= RANGE && toX > 0 && toY > 0 && toX < width && toY < height;
    if (inRange && tiles[(toY | 0) * width + (toX | 0)] === TILE.floor) questions.push({ x, y, toX, toY });
  }
  return questions;
}

/** Two triangles for each face of a wall that looks onto floor, and none for the hidden ones. */
function buildVision(terrain: Terrain) {
  const vertices: number[] = [];
  for (const cell of floorCells(terrain)) {
    for (const side of SIDES) {
      if (terrain.tiles[cell + side.y * terrain.width + side.x] === TILE.floor) continue;
      const x = (cell % terrain.width) + 0.5 + side.x / 2;
      const z = Math.floor(cell / terrain.width) + 0.5 + side.y / 2;
      const [ax, az, bx, bz] = [x - side.y / 2, z + side.x / 2, x + side.y / 2, z - side.x / 2];
      vertices.push(ax, 0, az, bx, 0, bz, bx, 2, bz, ax, 0, az, bx, 2, bz, ax, 2, az);
    }
  }
  const bvh = new BVH().fromMeshGeometry(new MeshGeometry(new Float32Array(vertices)));
  const walls = new GameEntity();
  walls.lineOfSightTest = (ray, point) => ray.intersectBVH(bvh, point);
  const vision = new Vision(new GameEntity());
  vision.fieldOfView = 2 * Math.PI;
  vision.addObstacle(walls);
  return vision;
}

function compare(side: number): Figure {
  const terrain = buildTerrain(roomsMaze({ width: side, height: side, guardians: 0, seed: 1 }));
  const questions = askQuestions(terrain);
  const vision = buildVision(terrain);
  const target = new Vector3();
  const [ours, theirs] = [new Uint8Array(QUESTIONS), new Uint8Array(QUESTIONS)];
  const oursMs = timeMs(() => {
    for (let repeat = 0; repeat < REPEATS; repeat++) {
      for (let index = 0; index < QUESTIONS; index++) {
        const { x, y, toX, toY } = questions[index];
        ours[index] = Number(isClear(terrain, x, y, toX, toY));
      }
    }
  });
  const theirsMs = timeMs(() => {
    for (const [index, { x, y, toX, toY }] of questions.entries()) {
      vision.owner.position.set(x, 1, y);
      theirs[index] = Number(vision.visible(target.set(toX, 1, toY)));
    }
  }, 3);
  const disagreements = ours.filter((answer, index) => answer !== theirs[index]).length;
  if (disagreements > 0)
    throw new Error(`Yuka answers ${disagreements} of ${QUESTIONS} questions differently.`);
  return {
    what: `Sight, ${side} × ${side}`,
    ours: `${((oursMs / REPEATS / QUESTIONS) * 1000).toFixed(3)} µs`,
    baseline: `Yuka with a BVH: ${((theirsMs / QUESTIONS) * 1000).toFixed(1)} µs`,
    result: (theirsMs * REPEATS) / oursMs,
    unit: '×',
    target: { atLeast: 200 },
  };
}

export function measure(): Figure[] {
  return [compare(100), compare(500)];
}

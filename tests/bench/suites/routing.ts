// A hundred guardians routed to one target: one shared distance field against a search each with
// l1-path-finder. Both sides list every route, and neither is charged for preparing the maze.
import createPlanner from 'l1-path-finder';
import ndarray from 'ndarray';
import type { Maze } from '../../../maze-compiler/maze.ts';
import { buildTerrain } from '../../../maze-compiler/terrain.ts';
import { DistanceField } from '../../../src/labyrinth/rules/space/distance-field.ts';
import { indexOf } from '../../../src/labyrinth/rules/space/grid.ts';
import { Route } from '../../../src/labyrinth/rules/space/route.ts';
import { Ways } from '../../../src/labyrinth/rules/space/ways.ts';
import { corridorMaze, roomsMaze } from '../../labyrinth/rules/mazes.ts';
import { fasterThan, type Figure, ms, timeMs } from '../figure.ts';

const GUARDIANS = 100;

function compare(kind: string, maze: Maze): Figure {
  const { guardians, treasure, width, height } = maze;
  const ways = new Ways(buildTerrain(maze));
  const field = new DistanceField(ways);
  const route = new Route();
  const oursMs = timeMs(() => {
    field.restart(indexOf(maze, treasure));
    for (const guardian of guardians) {
      let cell = indexOf(maze, guardian);
      if (field.walkFrom(cell) === Infinity) continue;
      for (; cell !== field.source; cell = route.last) route.trace(ways, field, cell);
    }
  }, 15);
  const planner = createPlanner(ndarray(ways.tiles, [width, height], [1, width]));
  const theirsMs = timeMs(() => {
    for (const { x, y } of guardians) planner.search(x, y, treasure.x, treasure.y, []);
  });
  const what = `${GUARDIANS} guardians routed, 500 × 500 of ${kind}`;
  return { ...fasterThan(what, oursMs, theirsMs, 20), baseline: `l1-path-finder: ${ms(theirsMs)}` };
}

export function measure(): Figure[] {
  return [
    compare('corridors', corridorMaze(501, GUARDIANS, 1)),
    compare('rooms', roomsMaze({ width: 500, height: 500, guardians: GUARDIANS, seed: 1 })),
  ];
}

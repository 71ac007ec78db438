// The guardians' beats, as lines on the map. They are filed by cell, so that drawing costs only what is in the frame.
import { traceBeats } from '../../../../maze-compiler/beats.ts';
import type { Cell, Maze } from '../../../../maze-compiler/maze.ts';
import { PIECES } from '../../../../maze-compiler/pieces.ts';
import { indexOf } from '../../rules/space/grid.ts';
import type { MapCanvas } from './map-canvas.ts';

/** By cell: the cells that a trail goes on to from there. */
type Steps = Map<number, Cell[]>;

const stepsByMaze = new WeakMap<Maze, Steps>();

function fileSteps(maze: Maze): Steps {
  const steps: Steps = new Map();
  for (const { cells, isLoop } of traceBeats(maze).trails) {
    cells.forEach((cell, index) => {
      const next = cells.at(index + 1) ?? (isLoop ? cells[0] : cell);
      steps.set(indexOf(maze, cell), [...(steps.get(indexOf(maze, cell)) ?? []), next]);
    });
  }
  return steps;
}

export function drawBeats(map: MapCanvas, maze: Maze, shows: (cell: Cell) => boolean): void {
  const steps = stepsByMaze.get(maze) ?? fileSteps(maze);
  stepsByMaze.set(maze, steps);
  if (steps.size === 0) return;
  const { pen, left, top, across, down } = map;
  pen.beginPath();
  for (let y = Math.max(0, Math.floor(top)); y < top + down; y++) {
    for (let x = Math.max(0, Math.floor(left)); x < Math.min(left + across, maze.width); x++) {
      for (const next of steps.get(y * maze.width + x) ?? []) {
        if (!shows({ x, y }) || !shows(next)) continue;
        pen.moveTo(x + 0.5, y + 0.5);
        pen.lineTo(next.x + 0.5, next.y + 0.5);
      }
    }
  }
  map.stroke(PIECES.beat.colour, 0.25);
}

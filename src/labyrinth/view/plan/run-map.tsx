// The map after a run: the hunter's route, the guardians' routes, and where the fights were.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { say } from '../../../platform/language.ts';
import { centreOf } from '../../rules/space/grid.ts';
import type { World } from '../../rules/world.ts';
import type { Explored } from './explored.ts';
import { INK } from './inks.ts';
import { Sheet } from './sheet.ts';
import { drawGoal, drawHunter, drawLandmarks, SHAPES } from './symbols.ts';
import { WORDS } from './words.ts';
import './run-map.css';

/** Cells shown around the hunter's route. */
const MARGIN = 16;
/** How strongly the parts that the hunter never saw show. */
const UNEXPLORED = 0.3;

interface RunMapProps {
  readonly world: World;
  readonly explored: Explored;
}

function drawRun(sheet: Sheet, { world, explored }: RunMapProps): void {
  const { history, hunter, terrain } = world;
  const strokes = history.hunter.strokes();
  const low = { x: hunter.x, y: hunter.y };
  const high = { ...low };
  for (const point of strokes.flat()) {
    for (const axis of ['x', 'y'] as const) {
      low[axis] = Math.min(low[axis], point[axis]);
      high[axis] = Math.max(high[axis], point[axis]);
    }
  }
  const centre = { x: (low.x + high.x) / 2, y: (low.y + high.y) / 2 };
  sheet.frame(terrain, centre, high.x - low.x + 2 * MARGIN, high.y - low.y + 2 * MARGIN);
  sheet.drawTiles(terrain, explored, UNEXPLORED);
  drawLandmarks(sheet, world, explored);

  sheet.pen.globalAlpha = 0.55;
  for (const trail of history.guardians) {
    for (const stroke of trail.strokes()) sheet.line(stroke, INK.guardianRoute, 0.25);
  }
  for (const fight of history.fights) sheet.disc(fight, INK.fight, 2);
  sheet.pen.globalAlpha = 1;
  for (const stroke of strokes) sheet.line(stroke, INK.hunter, 0.5);
  for (const { health, x, y } of world.guardians) {
    if (health === 0) sheet.stamp(SHAPES.cross, x, y, INK.guardianRoute, 1.1, Math.PI / 4);
  }
  sheet.disc(centreOf(world.maze.hunter), INK.hunter, 0.9);
  drawHunter(sheet, world);
  drawGoal(sheet, centreOf(world.maze.treasure));
}

export function RunMap(props: RunMapProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const sheet = new Sheet(canvas.current);
    sheet.resize(canvas.current.clientWidth, canvas.current.clientHeight);
    drawRun(sheet, props);
  }, []);
  return (
    <figure class="run-map">
      <canvas ref={canvas} role="img" aria-label={say(WORDS.runMap)} />
      <figcaption>
        <span style={{ color: INK.hunter }}>━ {say(WORDS.yourRoute)}</span>
        <span style={{ color: INK.guardianRoute }}>─ {say(WORDS.guardians)}</span>
        <span style={{ color: INK.guardianRoute }}>× {say(WORDS.fallen)}</span>
        <span style={{ color: INK.fight }}>● {say(WORDS.fights)}</span>
      </figcaption>
    </figure>
  );
}

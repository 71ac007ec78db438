// The map after a run: the hunter's route, the guardians' routes, where the fights were, and the last blow.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { KINDS } from '../../../../maze-compiler/kinds.ts';
import { say } from '../../../platform/language.ts';
import type { Replay } from '../../replay/replay.ts';
import { fightsIn, strokesOf } from '../../replay/routes.ts';
import type { Harm } from '../../rules/events.ts';
import { centreOf } from '../../rules/space/grid.ts';
import type { World } from '../../rules/world.ts';
import type { Explored } from './explored.ts';
import { drawFallen, drawGuardians } from './guardian-marks.ts';
import { INK } from './inks.ts';
import { drawLandmarks } from './landmarks.ts';
import { MapCanvas } from './map-canvas.ts';
import { drawGoal, drawHunter } from './symbols.ts';
import { WORDS } from './words.ts';
import './run-map.css';

/** Cells shown around the hunter's route. */
const MARGIN = 16;
/** How strongly the parts that the hunter never saw show. */
const UNEXPLORED = 0.3;

interface RunMapProps {
  readonly world: World;
  readonly explored: Explored;
  readonly replay: Replay;
}

const fatalBlow = ({ outcome, lastHarm }: World): Harm | undefined =>
  outcome === 'lost' ? lastHarm : undefined;

function drawRun(map: MapCanvas, { world, explored, replay }: RunMapProps): void {
  const { hunter, terrain } = world;
  const strokes = strokesOf(replay.hunter);
  const blow = fatalBlow(world);
  const low = { x: hunter.x, y: hunter.y };
  const high = { ...low };
  for (const point of [...strokes.flat(), blow?.from ?? hunter]) {
    for (const axis of ['x', 'y'] as const) {
      low[axis] = Math.min(low[axis], point[axis]);
      high[axis] = Math.max(high[axis], point[axis]);
    }
  }
  const centre = { x: (low.x + high.x) / 2, y: (low.y + high.y) / 2 };
  map.frame(terrain, centre, high.x - low.x + 2 * MARGIN, high.y - low.y + 2 * MARGIN);
  map.drawTiles(terrain, explored, UNEXPLORED);
  drawLandmarks(map, world, explored);

  map.pen.globalAlpha = 0.55;
  for (const track of replay.guardians) {
    for (const stroke of track ? strokesOf(track) : []) map.line(stroke, INK.guardianRoute, 0.25);
  }
  for (const fight of fightsIn(replay)) map.disc(fight, INK.fight, 2);
  map.pen.globalAlpha = 1;
  for (const stroke of strokes) map.line(stroke, INK.hunter, 0.5);
  drawFallen(map, world);
  map.disc(centreOf(world.maze.hunter), INK.hunter, 0.9);
  drawGuardians(map, world, explored);
  if (blow) {
    const { by, from } = blow;
    map.line([from, hunter], INK.lastBlow, 0.45);
    if (by === 'spikes' || by === 'fire') map.ring(hunter, INK.lastBlow, 2.2 * map.symbolSize);
    else map.stamp(KINDS[by].glyph, from.x, from.y, INK.lastBlow, 1.5);
  }
  drawHunter(map, world);
  drawGoal(map, centreOf(world.maze.treasure));
}

export function RunMap(props: RunMapProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const map = new MapCanvas(canvas.current);
    map.resize(canvas.current.clientWidth, canvas.current.clientHeight);
    drawRun(map, props);
  }, []);
  return (
    <figure class="run-map">
      <canvas ref={canvas} role="img" aria-label={say(WORDS.runMap)} />
      <figcaption>
        <span style={{ color: INK.hunter }}>━ {say(WORDS.yourRoute)}</span>
        <span style={{ color: INK.guardianRoute }}>─ {say(WORDS.guardians)}</span>
        <span style={{ color: INK.guardianRoute }}>× {say(WORDS.fallen)}</span>
        <span style={{ color: INK.fight }}>● {say(WORDS.fights)}</span>
        {fatalBlow(props.world) && <span style={{ color: INK.lastBlow }}>━ {say(WORDS.lastBlow)}</span>}
      </figcaption>
    </figure>
  );
}

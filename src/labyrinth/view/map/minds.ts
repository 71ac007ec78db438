// What the insight view adds to the map: what each guardian can see, where it is going, and its role.
import { DEGREE, type Vector } from '../../../core/math.ts';
import type { Guardian } from '../../rules/guardians/guardian.ts';
import { centreAt } from '../../rules/space/grid.ts';
import { castRay } from '../../rules/space/sight.ts';
import type { World } from '../../rules/world.ts';
import { STATE_MARKS } from './guardian-marks.ts';
import { ALERT_INK, INK } from './inks.ts';
import type { MapCanvas } from './map-canvas.ts';
import { SHAPES } from './symbols.ts';

const CONE_RAYS = 28;

export const inkOf = ({ state, alertness }: Guardian): string =>
  state === 'awake' ? ALERT_INK[alertness] : STATE_MARKS[state].colour;

/** A defender is a shield and one that hunts is a disc; one out of action is a square, and sees nothing. Each bears its number in the roster. */
export function drawMinds(map: MapCanvas, world: World, guardians: readonly Guardian[]): void {
  const { pen } = map;
  pen.globalAlpha = 0.15;
  for (const guardian of guardians) {
    if (guardian.state !== 'awake') continue;
    // The paler cone is how far it sees a hunter in the light, and the stronger one in the dark.
    drawCone(pen, world, guardian, guardian.traits.sight);
    drawCone(pen, world, guardian, Math.min(guardian.traits.sight, world.parameters['sight.darkRange']));
  }
  pen.globalAlpha = 0.85;
  for (const guardian of guardians)
    map.line([guardian, ...routeOf(world, guardian)], ALERT_INK[guardian.alertness], 0.3);
  pen.globalAlpha = 1;
  for (const guardian of guardians) {
    const ink = ALERT_INK[guardian.alertness];
    // Where it believes the hunter to be.
    if (guardian.alertness !== 'calm')
      map.stamp(SHAPES.cross, guardian.lead.x, guardian.lead.y, ink, 0.9, Math.PI / 4);
    if (guardian.windUp > 0)
      map.line(
        [guardian, guardian.aim],
        guardian.isAimFixed ? INK.fight : INK.hunter,
        0.1 + 0.3 * guardian.windUp,
      );
  }
  for (const guardian of guardians) drawToken(map, guardian);
}

/** The points that a guardian is about to walk through, toward its goal or a teleporter. None while it stands. */
function routeOf(world: World, guardian: Guardian): Vector[] {
  if (guardian.health === 0 || !guardian.gait.isWalking) return [];
  const cells = guardian.gait.route.remaining();
  const pad = cells.findIndex((cell) => world.paths.ways.landing(cell) !== cell);
  const places = cells.slice(0, pad + 1 || undefined).map((cell) => centreAt(world.terrain, cell));
  return guardian.gait.route.isCut || pad >= 0 ? places : [...places, guardian.goal];
}

/** The guardian's view out to `range` cells, cut short by walls. */
function drawCone(pen: CanvasRenderingContext2D, world: World, guardian: Guardian, range: number): void {
  const { x, y } = guardian;
  const width = world.parameters['sight.cone'] * DEGREE;
  pen.beginPath();
  pen.moveTo(x, y);
  for (let ray = 0; ray <= CONE_RAYS; ray++) {
    const heading = guardian.heading + guardian.headTurn + (ray / CONE_RAYS - 0.5) * width;
    const alongX = Math.cos(heading) * range;
    const alongY = Math.sin(heading) * range;
    const share = Math.min(1, castRay(world.terrain, x, y, x + alongX, y + alongY));
    pen.lineTo(x + alongX * share, y + alongY * share);
  }
  pen.fillStyle = ALERT_INK[guardian.alertness];
  pen.fill();
}

function drawToken(map: MapCanvas, guardian: Guardian): void {
  const shape = guardian.role === 'defend' ? SHAPES.shield : SHAPES.disc;
  map.stamp(guardian.state === 'awake' ? shape : SHAPES.tile, guardian.x, guardian.y, inkOf(guardian), 1.9);
  map.write(String(guardian.id), guardian);
}

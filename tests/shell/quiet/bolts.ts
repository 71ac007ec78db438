// When the quiet bot uses its crossbow, and how it aims.
import { distance, headingTo, lerp, type Vector } from '../../../src/core/math.ts';
import { type Actuator, KEENNESS } from '../../../src/labyrinth/rules/agents/hunter/actuator.ts';
import type { Guardian } from '../../../src/labyrinth/rules/guardians/guardian.ts';
import { isShielded } from '../../../src/labyrinth/rules/hunter/shoot.ts';
import type { LightSource } from '../../../src/labyrinth/rules/light/source.ts';
import { isClear } from '../../../src/labyrinth/rules/space/sight.ts';
import type { World } from '../../../src/labyrinth/rules/world.ts';

/** The longest shot that it tries, and how near to the middle of a target it must aim, in cells. */
const RANGE = 16;
const TOLERANCE = 0.2;
/** Cells within which a torch is heard to go out. */
const HISS = 4;

/** Whether a guardian would fall before it could come and see who was shooting, or there is nothing to lose. */
export function isWorthABolt(world: World, guardian: Guardian): boolean {
  const { hunter, parameters, paths } = world;
  const gap = distance(hunter, guardian);
  if (gap > RANGE || isShielded(world, guardian) || !paths.ways.isStraight(hunter, guardian, 0.1))
    return false;
  const surprise = guardian.alertness === 'calm' ? parameters['guardian.surprise'] : 1;
  const moreBolts = Math.ceil(guardian.health / parameters['crossbow.damage'] - surprise);
  if (moreBolts <= 0) return true;
  // A warden would turn its shield.
  if (guardian.kind === 'warden') return false;
  const sight = lerp(parameters['sight.darkRange'], guardian.traits.sight, hunter.visibility);
  const charge = guardian.traits.runSpeed * parameters['crossbow.reload'] * (moreBolts - 1);
  return gap > sight + charge || guardian.seesHunter;
}

/** A burning torch that it can hit from here, and whose hiss nobody would hear. */
export function torchInSights(world: World, guardians: readonly Guardian[]): LightSource | undefined {
  const { hunter, lights, terrain } = world;
  return lights
    .around(hunter.x, hunter.y, hunter.x, hunter.y)
    .find(
      (source) =>
        source.lit &&
        source.kind.endsWith('torch') &&
        distance(hunter, source) > 1 &&
        isClear(terrain, hunter.x, hunter.y, source.x, source.y) &&
        guardians.every((guardian) => distance(guardian, source) > HISS),
    );
}

/** Turns toward a point, and shoots once it is under the crosshair. */
export function shootAt({ hunter }: World, actuator: Actuator, place: Readonly<Vector>, height: number) {
  const gap = distance(hunter, place);
  const pitch = Math.atan2(height - hunter.shape.eye, gap);
  const offTarget = actuator.look(headingTo(hunter, place), pitch, KEENNESS.aim);
  actuator.command.fire = hunter.weapon === 'crossbow' && gap * offTarget < TOLERANCE;
}

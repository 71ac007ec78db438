// Watches a game tick by tick, and lists every way in which a body misbehaves.
import { angleBetween, distance } from '../../../../src/core/math.ts';
import { Random } from '../../../../src/core/random.ts';
import { ticksIn } from '../../../../src/core/time.ts';
import { idleCommand } from '../../../../src/labyrinth/rules/command.ts';
import type { Guardian } from '../../../../src/labyrinth/rules/guardians/guardian.ts';
import { SQUEEZED } from '../../../../src/labyrinth/rules/guardians/jostle.ts';
import type { World } from '../../../../src/labyrinth/rules/world.ts';
import { gapToWalls } from '../mazes.ts';

/** Each guardian's movement is judged over spans of this many ticks. */
export const SPAN = ticksIn(4);

function startWatching(guardian: Guardian) {
  const { x, y, heading } = guardian;
  return {
    x,
    y,
    heading,
    from: { x, y },
    dx: 0,
    dy: 0,
    turn: 0,
    farthest: 0,
    underWay: 0,
    reversals: 0,
    overlaps: 0,
  };
}

export function createInspector(world: World) {
  const faults: string[] = [];
  const watches = world.guardians.map(startWatching);
  const stillSpans = world.guardians.map(() => 0);
  const near: Guardian[] = [];
  const report = ({ kind, id, x, y, behaviour }: Guardian, fault: string) =>
    faults.push(
      `tick ${world.tick}: ${kind} ${id} ${fault} at ${x.toFixed(1)}, ${y.toFixed(1)} in ${behaviour}`,
    );

  function watch(guardian: Guardian) {
    const seen = watches[guardian.id];
    const [dx, dy, turn] = [
      guardian.x - seen.x,
      guardian.y - seen.y,
      angleBetween(seen.heading, guardian.heading),
    ];
    if (dx * seen.dx + dy * seen.dy < -1e-5 || turn * seen.turn < -1e-4) seen.reversals++;
    Object.assign(seen, { x: guardian.x, y: guardian.y, heading: guardian.heading, dx, dy, turn });
    seen.farthest = Math.max(seen.farthest, distance(seen.from, guardian));
    if (guardian.gait.isWalking) seen.underWay++;
    if (guardian.gait.stalled > 1.4) report(guardian, 'is about to give up a blocked walk');
    if (world.crowd.near(guardian.x, guardian.y, 1.5 * SQUEEZED, near).length > 1) seen.overlaps++;
    if (!(gapToWalls(world.terrain, guardian) > SQUEEZED - 1e-6)) report(guardian, 'is in a wall');
  }

  function judge(guardian: Guardian) {
    const { farthest, underWay, reversals, overlaps } = watches[guardian.id];
    if (underWay > SPAN * 0.9 && farthest < 0.3) report(guardian, 'is stuck');
    if (reversals > SPAN / 8) report(guardian, `jitters (${reversals})`);
    if (overlaps > SPAN / 8) report(guardian, 'stands inside another');
    const shouldMove = ['patrol', 'search', 'investigate', 'chase', 'flank', 'walkBeat'].includes(
      guardian.behaviour,
    );
    stillSpans[guardian.id] = shouldMove && farthest < 0.3 ? stillSpans[guardian.id] + 1 : 0;
    if (stillSpans[guardian.id] === 5) report(guardian, 'has frozen');
    watches[guardian.id] = startWatching(guardian);
  }

  function afterTick() {
    const { hunter, terrain } = world;
    if (!(gapToWalls(terrain, hunter) > hunter.shape.radius - 1e-6))
      faults.push(`tick ${world.tick}: hunter in a wall`);
    for (const guardian of world.guardians) {
      if (guardian.health === 0) continue;
      watch(guardian);
      if (world.tick % SPAN === 0) judge(guardian);
    }
  }

  return { faults, afterTick };
}

/** Commands that wander, run, shoot and throw at random, changing about twice a second. */
export function createWanderer(seed: number) {
  const random = new Random(seed, 'bot');
  const command = idleCommand();
  return () => {
    if (random.chance(1 / 30)) {
      command.heading += random.between(-2, 2);
      command.forward = random.pick([1, 1, 1, 0]);
      command.strafe = random.pick([-1, 0, 0, 1]);
      command.pace = random.pick(['sneak', 'walk', 'run'] as const);
      command.fire = random.chance(0.1);
      command.throwPebble = random.chance(0.1);
    }
    return command;
  };
}

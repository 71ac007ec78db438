// Sets up small levels for tests, and plays them.
import { readLevel } from '../../../src/arcade/platformer/rules/level.ts';
import { stepWorld } from '../../../src/arcade/platformer/rules/step.ts';
import { type Tuning, PHYSICS } from '../../../src/arcade/platformer/rules/tuning.ts';
import { type Command, createWorld, type World } from '../../../src/arcade/platformer/rules/world.ts';

/** Each row gets a wall on its right, and behind that is the exit, out of the way. */
export function scene(drawing: string, tuning: Partial<Tuning> = {}) {
  const rows = drawing.trim().split(/\s+/);
  const text = rows.map((row, index) => row + (index === 0 ? '#E' : '##')).join('\n');
  return createWorld(readLevel(text, 'scene'), { ...PHYSICS, ...tuning });
}

/** Holds these keys. Returns the kinds of the events that came of it. */
export function hold(world: World, ticks: number, ...keys: (keyof Command)[]) {
  const command = { left: false, right: false, jump: false, retry: false };
  for (const key of keys) command[key] = true;
  return Array.from({ length: ticks }).flatMap(() => {
    stepWorld(world, command);
    return world.events.map(({ kind }) => kind);
  });
}

export function find(world: World, kind: string) {
  const entity = world.entities.find((each) => each.kind === kind)!;
  return { ...entity, body: entity.body! };
}

/** How far above its start a shape gets while the keys are held. */
export function peak(world: World, shape: { y: number }, ticks: number, ...keys: (keyof Command)[]) {
  const start = shape.y;
  return Math.max(
    ...Array.from({ length: ticks }, () => {
      hold(world, 1, ...keys);
      return start - shape.y;
    }),
  );
}

/** This many rows of air. */
export const sky = (rows: number, columns: number) => `${'.'.repeat(columns)} `.repeat(rows);

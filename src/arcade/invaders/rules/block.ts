// The block of enemies: how it is built, how it marches, and how it fires.
import { TICK_SECONDS } from '../../../core/time.ts';
import { CREATURES } from './creatures.ts';
import { createEntity } from './entity.ts';
import { halfHeight, halfWidth } from './shape.ts';
import { canFire, launch } from './ship.ts';
import type { Block, Enemy, State } from './state.ts';
import { VENOM } from './things.ts';
import { FIELD, TILE, type Tuning } from './tuning.ts';
import type { Wave } from './waves.ts';

/** Adds the wave's ships to `enemies`, line by line, each line spread evenly over the wave's width. */
export function buildBlock(wave: Wave, tuning: Tuning, enemies: Enemy[]): Block {
  const x = (FIELD.width - wave.width) / 2;
  const y = tuning.blockTop;
  let top = 0;
  for (const [count, lives, sprite] of wave.lines) {
    const creature = CREATURES[sprite];
    const height = creature.poses[0].rows * TILE;
    for (let i = 0; i < count; i++) {
      const slot = { x: ((i + 0.5) * wave.width) / count, y: top + height / 2 };
      const entity = createEntity('enemy', creature.poses[0], x + slot.x, y + slot.y, lives);
      const extras = { missile: undefined, creature, fullLives: lives, slot, flight: 'marching' } as const;
      // Not a spread, whose copies each get a hidden class of their own and make a tick ten times slower.
      enemies.push(Object.assign(entity, extras));
    }
    top += height + tuning.lineGap;
  }
  const speed = tuning.blockSpeed * wave.pace;
  const fireProbability = tuning.fireProbability * wave.fury;
  const box = { left: 0, right: 0, bottom: 0 };
  const block: Block = { x, y, box, direction: 1, speed, fireProbability, marched: 0, size: enemies.length };
  fitBox(block, enemies);
  return block;
}

/** Shrinks the box to the ships still alive. */
export function fitBox({ box, x, y }: Block, enemies: readonly Enemy[]): void {
  box.left = Infinity;
  box.right = box.bottom = -Infinity;
  for (const enemy of enemies) {
    box.left = Math.min(box.left, x + enemy.slot.x - halfWidth(enemy));
    box.right = Math.max(box.right, x + enemy.slot.x + halfWidth(enemy));
    box.bottom = Math.max(box.bottom, y + enemy.slot.y + halfHeight(enemy));
  }
}

/** The factor by which a thinned-out block marches and fires faster. */
function haste({ tuning, enemies, block }: State): number {
  const fallen = 1 - enemies.length / block.size;
  return 1 + tuning.haste * fallen * fallen * fallen;
}

export function march(state: State): void {
  const { block, tuning, enemies } = state;
  const room = block.direction > 0 ? FIELD.width - block.box.right : block.box.left;
  const distance = Math.min(block.speed * haste(state) * TICK_SECONDS, room);
  const vx = (block.direction * distance) / TICK_SECONDS;
  block.x += block.direction * distance;
  if (distance === room) turn(state);

  const steps = Math.floor((block.marched + distance) / tuning.stride);
  if (steps > Math.floor(block.marched / tuning.stride)) state.events.push({ kind: 'marched' });
  block.marched += distance;
  for (const enemy of enemies) {
    enemy.shape = enemy.creature.poses[steps % 2];
    if (enemy.flight !== 'marching') continue;
    enemy.x = block.x + enemy.slot.x;
    enemy.y = block.y + enemy.slot.y;
    enemy.vx = vx;
  }
}

function turn({ block, tuning, events }: State): void {
  block.direction = block.direction > 0 ? -1 : 1;
  block.y += tuning.drop;
  block.speed *= tuning.speedUp;
  block.fireProbability *= tuning.fireUp;
  events.push({ kind: 'dropped' });
}

export function openFire(state: State): void {
  const { random, tuning } = state;
  const chance = state.block.fireProbability * haste(state) * TICK_SECONDS;
  for (const enemy of state.enemies) {
    if (enemy.flight !== 'marching' || !canFire(enemy)) continue;
    if (random.next() <= chance * (enemy.creature.temper ?? 1)) {
      launch(state, enemy, enemy.creature.venom ?? VENOM, tuning.enemyMissileLives, tuning.enemyMissileSpeed);
    }
  }
}

// What the hunter carries: keys, pebbles, and the weapons with their ammunition.
import { computed, signal } from '@preact/signals';
import { LOCKS, WEAPONS } from '../../../../maze-compiler/maze.ts';
import { LOCK_COLOURS } from '../../../../maze-compiler/things.ts';
import { say } from '../../../platform/language.ts';
import type { World } from '../../rules/world.ts';
import { WORDS as ACTION_WORDS } from '../../words.ts';
import { Icon } from './icons.tsx';
import type { Widget } from './widget.ts';

export function createArms(world: World): Widget {
  const { hunter } = world;
  const inHand = signal(hunter.weapon);
  const keyCount = signal(0);
  const pebbleReady = signal(true);
  const slots = WEAPONS.map((weapon) => ({ weapon, shots: signal(0) }));
  return {
    view: (
      <div class="arms">
        <div class="keys">
          {computed(
            () =>
              keyCount.value > 0 &&
              LOCKS.filter((lock) => hunter.keys.has(lock)).map((lock) => (
                <Icon key={lock} name="key" ink={LOCK_COLOURS[lock]} />
              )),
          )}
        </div>
        <span class="weapon-name">{computed(() => say(ACTION_WORDS[inHand.value]))}</span>
        <div class="slots">
          <span data-ready={pebbleReady}>
            <Icon name="pebble" />
          </span>
          {slots.map(({ weapon, shots }) => (
            <span
              key={weapon}
              data-in-hand={computed(() => inHand.value === weapon)}
              hidden={computed(() => shots.value === 0 && inHand.value !== weapon)}
            >
              <Icon name={weapon} />
              <b>{computed(() => (shots.value === Infinity ? '∞' : shots.value))}</b>
            </span>
          ))}
        </div>
      </div>
    ),
    update() {
      inHand.value = hunter.weapon;
      keyCount.value = hunter.keys.size;
      pebbleReady.value = world.tick >= hunter.pebbleReadyAt;
      for (const { weapon, shots } of slots) shots.value = hunter.ammunition[weapon];
    },
  };
}

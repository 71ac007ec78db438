// What the hunter carries: keys, pebbles, and the weapons with their ammunition.
import { LOCKS, WEAPONS } from '../../../../maze-compiler/maze.ts';
import { LOCK_COLOURS } from '../../../../maze-compiler/things.ts';
import { say } from '../../../platform/language.ts';
import type { World } from '../../rules/world.ts';
import { WORDS as ACTION_WORDS } from '../../words.ts';
import { Icon } from './icons.tsx';
import type { Watch, Widget } from './widget.ts';

export function createArms(world: World, watch: Watch): Widget {
  const { hunter } = world;
  return {
    view: (
      <div class="arms">
        <div class="keys">
          {LOCKS.map((lock) => (
            <span key={lock} hidden={watch(() => !hunter.keys.has(lock))}>
              <Icon name="key" ink={LOCK_COLOURS[lock]} />
            </span>
          ))}
        </div>
        <span class="weapon-name">{watch(() => say(ACTION_WORDS[hunter.weapon]))}</span>
        <div class="slots">
          <span data-ready={watch(() => world.tick >= hunter.pebbleReadyAt)}>
            <Icon name="pebble" />
          </span>
          {WEAPONS.map((weapon) => (
            <span
              key={weapon}
              data-in-hand={watch(() => hunter.weapon === weapon)}
              hidden={watch(() => hunter.ammunition[weapon] === 0 && hunter.weapon !== weapon)}
            >
              <Icon name={weapon} />
              <b>{watch(() => (hunter.ammunition[weapon] === Infinity ? '∞' : hunter.ammunition[weapon]))}</b>
            </span>
          ))}
        </div>
      </div>
    ),
  };
}

// What the hunter carries: keys with their signs, loot, pebbles, smoke pots, and the weapons with their ammunition.
import { LOCKS, WEAPONS } from '../../../../maze-compiler/maze.ts';
import { LOCK_COLOURS } from '../../../../maze-compiler/things.ts';
import { say } from '../../../platform/language.ts';
import { totalLoot } from '../../report.ts';
import type { World } from '../../rules/world.ts';
import { WORDS as ACTION_WORDS } from '../../words.ts';
import { Icon } from './icons.tsx';
import type { Watch, Widget } from './widget.ts';

export function createArms(world: World, watch: Watch): Widget {
  const { hunter, tally } = world;
  const allLoot = totalLoot(world.maze);
  return {
    view: (
      <div class="arms">
        <div class="keys">
          {LOCKS.map((lock) => (
            <span key={lock} hidden={watch(() => !hunter.keys.has(lock))}>
              <Icon name="key" ink={LOCK_COLOURS[lock]} />
              <Icon name={lock} ink={LOCK_COLOURS[lock]} />
            </span>
          ))}
          <span class="loot" hidden={watch(() => tally.loot === 0)}>
            <Icon name="loot" />
            <b>{watch(() => `${tally.loot} / ${allLoot}`)}</b>
          </span>
        </div>
        <span class="weapon-name">{watch(() => say(ACTION_WORDS[hunter.weapon]))}</span>
        <div class="slots">
          <span data-ready={watch(() => world.tick >= hunter.pebbleReadyAt)}>
            <Icon name="pebble" />
          </span>
          <span hidden={watch(() => hunter.smokePots === 0)}>
            <Icon name="smoke" />
            <b>{watch(() => hunter.smokePots)}</b>
          </span>
          {WEAPONS.map((weapon) => (
            <span
              key={weapon}
              data-in-hand={watch(() => hunter.weapon === weapon)}
              data-empty={watch(() => hunter.ammunition[weapon] === 0)}
              hidden={watch(() => weapon !== 'crossbow' && hunter.ammunition[weapon] === 0)}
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

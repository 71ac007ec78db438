// What to do, the clock against par, and how roused the garrison is.
import { computed } from '@preact/signals';
import { formatClock, TICKS_PER_SECOND } from '../../../core/time.ts';
import { say } from '../../../platform/language.ts';
import type { World } from '../../rules/world.ts';
import { Icon } from './icons.tsx';
import type { Watch, Widget } from './widget.ts';
import { WORDS } from './words.ts';

type Stir = 'spotted' | 'alarm' | 'searching' | 'calm';

function stirOf({ alertCounts, alarmUntil, tick }: World): Stir {
  if (alertCounts.fighting > 0) return 'spotted';
  if (tick < alarmUntil) return 'alarm';
  return alertCounts.searching > 0 ? 'searching' : 'calm';
}

export function createObjective(world: World, watch: Watch): Widget {
  const { par, goal } = world.maze;
  const seconds = watch(() => Math.floor(world.tally.ticks / TICKS_PER_SECOND));
  const stir = watch(() => stirOf(world));
  return {
    view: (
      <div class="objective">
        <p>
          <Icon name="treasure" />
          {watch(() =>
            say(goal === 'carry' && world.hunter.hasTreasure ? WORDS.carryOut : WORDS.takeTreasure),
          )}
        </p>
        <span class="clock" data-late={computed(() => seconds.value >= (par ?? Infinity))}>
          {computed(() => formatClock(seconds.value))}
          {par !== undefined && <small> / {formatClock(par)}</small>}
        </span>
        <span class="stir" data-stir={stir}>
          {computed(() => (stir.value === 'calm' ? '' : say(WORDS[stir.value])))}
        </span>
      </div>
    ),
  };
}

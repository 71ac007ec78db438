// What to do, the clock against par, and how roused the garrison is.
import { computed, signal } from '@preact/signals';
import { formatClock, TICKS_PER_SECOND } from '../../../core/time.ts';
import { say } from '../../../platform/language.ts';
import type { World } from '../../rules/world.ts';
import { Icon } from './icons.tsx';
import type { Widget } from './widget.ts';
import { WORDS } from './words.ts';

type Stir = 'spotted' | 'alarm' | 'searching' | 'calm';

function stirOf({ alertCounts, alarmUntil, tick }: World): Stir {
  if (alertCounts.fighting > 0) return 'spotted';
  if (tick < alarmUntil) return 'alarm';
  return alertCounts.searching > 0 ? 'searching' : 'calm';
}

export function createObjective(world: World): Widget {
  const { par, goal } = world.maze;
  const seconds = signal(0);
  const carrying = signal(false);
  const stir = signal<Stir>('calm');
  return {
    view: (
      <div class="objective">
        <p>
          <Icon name="treasure" />
          {computed(() => say(carrying.value ? WORDS.carryOut : WORDS.takeTreasure))}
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
    update() {
      seconds.value = Math.floor(world.tally.ticks / TICKS_PER_SECOND);
      carrying.value = goal === 'carry' && world.hunter.hasTreasure;
      stir.value = stirOf(world);
    },
  };
}

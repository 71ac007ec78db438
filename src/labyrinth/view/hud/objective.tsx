// What to do, the clock against par, and how roused the garrison is: by what, and which way that lies.
import { computed } from '@preact/signals';
import { formatClock, TICKS_PER_SECOND } from '../../../core/time.ts';
import { type Phrase, say } from '../../../platform/language.ts';
import type { World } from '../../rules/world.ts';
import { VIGILANCE_INK } from '../map/inks.ts';
import { warinessWords } from './garrison-words.ts';
import { Icon } from './icons.tsx';
import { Arrow } from './pointer.tsx';
import type { Watch, Widget } from './widget.ts';
import { WORDS } from './words.ts';

type Stir = 'spotted' | 'alarm' | 'searching' | 'calm';

function stirOf({ alertCounts, alarmUntil, tick }: World): Stir {
  if (alertCounts.fighting > 0) return 'spotted';
  if (tick < alarmUntil) return 'alarm';
  return alertCounts.searching > 0 ? 'searching' : 'calm';
}

function aimOf({ maze, hunter }: World): Phrase {
  if (maze.goal !== 'carry' || !hunter.hasTreasure) return WORDS.takeTreasure;
  return maze.exits.length > 0 ? WORDS.reachExit : WORDS.carryOut;
}

export function createObjective(world: World, watch: Watch, race?: Widget): Widget {
  const { par } = world.maze;
  const { wariness } = world.garrison;
  const seconds = watch(() => Math.floor(world.tally.ticks / TICKS_PER_SECOND));
  const stir = watch(() => stirOf(world));
  const arrow = new Arrow();
  return {
    update() {
      arrow.aim(world.hunter, wariness.cause ?? world.hunter);
      race?.update?.();
    },
    view: (
      <div class="objective">
        <p>
          <Icon name="treasure" />
          {watch(() => say(aimOf(world)))}
        </p>
        <span class="clock" data-late={computed(() => seconds.value >= (par ?? Infinity))}>
          {computed(() => formatClock(seconds.value))}
          {par !== undefined && <small> {computed(() => say(WORDS.par, { time: formatClock(par) }))}</small>}
        </span>
        <span class="stir" data-stir={stir}>
          {computed(() => (stir.value === 'calm' ? '' : say(WORDS[stir.value])))}
        </span>
        {race?.view}
        <p
          class="garrison"
          hidden={watch(() => wariness.state === 'at-ease')}
          style={watch(() => `color:${VIGILANCE_INK[wariness.state]}`)}
        >
          <Icon name="garrison" />
          {watch(() => say(warinessWords(wariness.state, wariness.cause?.evidence)))}
          {arrow.view}
        </p>
      </div>
    ),
  };
}

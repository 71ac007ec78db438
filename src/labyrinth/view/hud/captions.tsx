// A few lines at the foot of the screen: what guardians within earshot think, and what the hunter finds.
import { computed, signal } from '@preact/signals';
import { LOCK_COLOURS, markOf } from '../../../../maze-compiler/things.ts';
import { KINDS } from '../../../../maze-compiler/kinds.ts';
import { angleBetween, headingTo, TURN } from '../../../core/math.ts';
import { type Phrase, say } from '../../../platform/language.ts';
import { settings } from '../../../platform/settings.ts';
import { since } from '../../rules/body.ts';
import type { WorldEvent } from '../../rules/events.ts';
import type { Thought } from '../../rules/agents/guardian-mind.ts';
import type { Guardian } from '../../rules/guardians/guardian.ts';
import type { World } from '../../rules/world.ts';
import { lookOf } from '../pickup-looks.ts';
import { ALERT_INK, INK } from '../plan/inks.ts';
import { carryOfThought, placeSound } from '../sound/placement.ts';
import { THOUGHTS } from './guardian-words.ts';
import type { Widget } from './widget.ts';
import { LOCK_NAMES, WORDS } from './words.ts';

const LINES = 3;
const SHOWN_SECONDS = 3.2;
/** Clockwise from straight ahead. */
const ARROWS = '↑→↓←';

interface Caption {
  readonly text: string;
  readonly ink: string;
  readonly speaker?: Guardian;
  /** Who speaks, and from which side. */
  readonly heading?: string;
}

function captionOfThought(world: World, guardian: Guardian, thought: Thought): Caption | undefined {
  if (!settings.value.captions || !placeSound(world, guardian, carryOfThought(thought))) return undefined;
  const bearing = angleBetween(world.hunter.heading, headingTo(world.hunter, guardian));
  return {
    text: say(THOUGHTS[thought]),
    ink: ALERT_INK[guardian.alertness],
    speaker: guardian,
    heading: `${ARROWS.at(Math.round((bearing / TURN) * ARROWS.length))} ${say(KINDS[guardian.kind].name)}`,
  };
}

function news(phrase: Phrase, ink: string, values?: Record<string, string | number>): Caption {
  return { text: say(phrase, values), ink };
}

function captionOf(world: World, event: WorldEvent): Caption | undefined {
  switch (event.type) {
    case 'mind-changed':
      return captionOfThought(world, event.guardian, event.thought);
    case 'picked-up':
      return news(lookOf(event.pickup).caption(world), markOf(event.pickup.kind, event.pickup).colour);
    case 'guardian-hit':
      if (event.damage === 0) return news(WORDS.shielded, INK.hunter);
      return event.surprised && event.killed ? news(WORDS.unawares, INK.success) : undefined;
    case 'door-locked': {
      const { lock } = event.door;
      const isPrize = world.maze.cabinets.some(({ prize }) => prize === lock);
      return news(isPrize ? WORDS.lockedByCabinet : WORDS.locked, LOCK_COLOURS[lock], {
        colour: say(LOCK_NAMES[lock]),
      });
    }
    case 'tile-opened':
      return news(event.was === 'door' ? WORDS.doorOpens : WORDS.wallFalls, INK.hunter);
    case 'treasure-taken':
      return news(world.maze.goal === 'carry' ? WORDS.nowCarryOut : WORDS.treasureTaken, INK.treasure);
    case 'alarm':
      return news(WORDS.alarmRings, INK.fight);
    default:
      return undefined;
  }
}

export function createCaptions(world: World): Widget {
  const lines = signal<readonly (Caption & { readonly shownAt: number })[]>([]);
  return {
    view: (
      <div class="captions" role="log">
        {computed(() =>
          lines.value.map(({ text, ink, heading }) => (
            <p key={text} style={{ color: heading ? undefined : ink }}>
              {heading && <b style={{ color: ink }}>{heading}</b>}
              {text}
            </p>
          )),
        )}
      </div>
    ),
    hear(event) {
      const caption = captionOf(world, event);
      const latest = lines.value.at(-1);
      // A cabinet may open a million doors in one tick.
      if (!caption || (latest?.shownAt === world.tick && latest.text === caption.text)) return;
      // A guardian's new thought replaces its last, and a chorus is one line.
      const others = lines.value.filter(
        ({ text, speaker }) => text !== caption.text && (!speaker || speaker !== caption.speaker),
      );
      lines.value = [...others, { ...caption, shownAt: world.tick }].slice(-LINES);
    },
    update() {
      const oldest = lines.value.at(0);
      if (oldest && since(world, oldest.shownAt) > SHOWN_SECONDS) lines.value = lines.value.slice(1);
    },
  };
}

// A few lines at the foot of the screen: what guardians within earshot think and do, and what the hunter finds.
import { computed, signal } from '@preact/signals';
import { distance } from '../../../core/math.ts';
import { say } from '../../../platform/language.ts';
import { settings } from '../../../platform/settings.ts';
import { since } from '../../rules/body.ts';
import type { Guardian } from '../../rules/guardians/guardian.ts';
import { centreOf } from '../../rules/space/grid.ts';
import type { World } from '../../rules/world.ts';
import { CARRY } from '../sound/earshot.ts';
import { type Caption, captionOf, heardFrom } from './caption-of.ts';
import { SOUNDS } from './caption-words.ts';
import { Arrow } from './pointer.tsx';
import type { Widget } from './widget.ts';

const LINES = 3;
const SHOWN_SECONDS = 3.2;

interface Line extends Caption {
  readonly arrow: Arrow;
  readonly shownAt: number;
}

export function createCaptions(world: World): Widget {
  const { hunter } = world;
  const lines = signal<readonly Line[]>([]);
  /** A snore is captioned once for each sleeper, and spikes once in a run. */
  const snorers = new Set<Guardian>();
  let hasMetSpikes = false;
  const around: Guardian[] = [];

  function show(caption: Caption): void {
    const { phrase, at, source, carry } = caption;
    const gap = ({ at: place = hunter }: Caption): number => distance(hunter, place);
    if (carry && (!settings.value.captions || gap(caption) >= carry)) return;
    // A lever may raise a million gates in one tick. The nearest speaks for them all, as for a chorus.
    const twin = lines.value.find((line) => line.phrase.en === phrase.en);
    if (twin?.shownAt === world.tick && gap(twin) <= gap(caption)) return;
    const others = lines.value.filter((line) => line !== twin && (!source || line.source?.id !== source.id));
    // With no room left, a sound gives way before any news does.
    const dropped = others.length < LINES ? undefined : (others.find((line) => line.carry) ?? others[0]);
    if (dropped && !dropped.carry && carry) return;
    const line = { ...caption, arrow: new Arrow(), shownAt: world.tick };
    if (at) line.arrow.aim(hunter, at);
    lines.value = [...others.filter((each) => each !== dropped), line];
  }

  return {
    view: (
      <div class="captions" role="log">
        {computed(() =>
          lines.value.map(({ phrase, ink, at, arrow, source }) => (
            <p key={phrase.en} style={{ color: source ? undefined : ink }}>
              {at && arrow.view}
              {source && <b style={{ color: ink }}>{say(source.name)}</b>}
              {say(phrase)}
            </p>
          )),
        )}
      </div>
    ),
    onEvent(event) {
      if (event.type === 'resumed') lines.value = [];
      const caption = captionOf(world, event);
      if (caption) show(caption);
    },
    update() {
      const oldest = lines.value.at(0);
      if (oldest && since(world, oldest.shownAt) > SHOWN_SECONDS) lines.value = lines.value.slice(1);
      for (const { at, arrow } of lines.value) if (at) arrow.aim(hunter, at);
      const spikes = hunter.neighbours?.found.spikes.at(0);
      if (spikes && !hasMetSpikes) show({ phrase: SOUNDS.spikes, at: centreOf(spikes), carry: CARRY.faint });
      hasMetSpikes ||= spikes !== undefined;
      for (const guardian of world.crowd.near(hunter.x, hunter.y, CARRY.faint, around)) {
        if (guardian.state !== 'asleep' || snorers.has(guardian)) continue;
        snorers.add(guardian);
        show(heardFrom(guardian, SOUNDS.snores));
      }
    },
  };
}

// Who is noticing the hunter, and from where: a mark for each, which fills with its suspicion, takes
// the colour of its eye, and turns white as it takes aim, and swells once that aim is fixed.
import { computed, signal } from '@preact/signals';
import { since } from '../../rules/body.ts';
import type { Alertness } from '../../rules/agents/guardian-mind.ts';
import type { Guardian } from '../../rules/guardians/guardian.ts';
import type { World } from '../../rules/world.ts';
import type { Eye } from '../context.ts';
import { ALERT_INK } from '../map/inks.ts';
import { FARTHEST_SIGHT } from './exposure.ts';
import { Pointer } from './pointer.tsx';
import { snap, type Widget } from './widget.ts';

const MARKS = 6;
/** A mark stays this many seconds after its guardian has lost sight of the hunter. */
const LINGER_SECONDS = 1;

class Indicator {
  guardian: Guardian | undefined;
  noticedAt = 0;
  readonly pointer = new Pointer();
  readonly state = signal<'off' | 'watching' | 'aiming' | 'fixed'>('off');
  readonly alertness = signal<Alertness>('calm');
  readonly suspicion = signal(0);
}

export function createWatchers(world: World, eye: Eye): Widget {
  const marks = Array.from({ length: MARKS }, () => new Indicator());
  const nearby: Guardian[] = [];

  function notice(guardian: Guardian): void {
    const mark =
      marks.find((each) => each.guardian === guardian) ??
      marks.find((each) => !each.guardian) ??
      // In a crowd, one that is about to fire matters most.
      (guardian.windUp > 0 ? marks.find((each) => each.guardian?.windUp === 0) : undefined);
    if (!mark) return;
    mark.guardian = guardian;
    mark.noticedAt = world.tick;
  }

  function show(mark: Indicator): void {
    if (mark.guardian?.health === 0 || since(world, mark.noticedAt) > LINGER_SECONDS)
      mark.guardian = undefined;
    const { guardian } = mark;
    if (!guardian) {
      mark.state.value = 'off';
      return;
    }
    mark.state.value = guardian.windUp === 0 ? 'watching' : guardian.isAimFixed ? 'fixed' : 'aiming';
    mark.alertness.value = guardian.alertness;
    mark.suspicion.value = snap(guardian.suspicion, 1 / 16);
  }

  function point({ guardian, pointer }: Indicator): void {
    if (guardian) pointer.aim(eye, guardian);
  }

  return {
    view: (
      <>
        {marks.map(({ pointer, state, alertness, suspicion }) => (
          <div class="watcher" style={pointer.style} data-state={state}>
            <i
              style={computed(() => `color:${ALERT_INK[alertness.value]};--fill:${suspicion.value * 100}%`)}
            />
          </div>
        ))}
      </>
    ),
    update() {
      const { hunter, crowd } = world;
      for (const guardian of crowd.near(hunter.x, hunter.y, FARTHEST_SIGHT, nearby)) {
        if ((guardian.seesHunter && guardian.suspicion > 0) || guardian.windUp > 0) notice(guardian);
      }
      marks.forEach(show);
    },
    onEvent(event) {
      if (event.type !== 'guardian-fixed-aim') return;
      notice(event.guardian);
      marks.forEach(show);
    },
    follow: () => marks.forEach(point),
  };
}

// Puts the HUD together over the scene, and keeps the two things that are the player's alone to
// change: whether the map is large, and whether the insight view is open.
import { computed, type Signal, signal } from '@preact/signals';
import { type ComponentType, render } from 'preact';
import { WEAPONS } from '../../../../maze-compiler/maze.ts';
import { ticksIn } from '../../../core/time.ts';
import type { Offers } from '../../../platform/game.ts';
import type { Input } from '../../../platform/input/controls.ts';
import type { View } from '../../../platform/session.ts';
import type { Action } from '../../controls.ts';
import type { Replay } from '../../replay/replay.ts';
import { NEVER } from '../../rules/body.ts';
import type { World } from '../../rules/world.ts';
import { WORDS } from '../../words.ts';
import type { Eye } from '../context.ts';
import { Explored } from '../map/explored.ts';
import { Noises } from '../map/noises.ts';
import { RunMap } from '../map/run-map.tsx';
import { createArms } from './arms.tsx';
import { createCaptions } from './captions.tsx';
import { createMapPanel } from './map-panel.tsx';
import { createCrosshair } from './crosshair.tsx';
import { createDeed } from './deed.tsx';
import { createJar } from './jar.tsx';
import { createObjective } from './objective.tsx';
import { createPrompt } from './prompt.tsx';
import { createVitals } from './vitals.tsx';
import { createWarning } from './warning.tsx';
import { createWatchers } from './watchers.tsx';
import type { RaceWidget, Watch } from './widget.ts';
import { createWounds } from './wounds.tsx';
import './hud.css';
import './notices.css';
import './sights.css';
import './map-panel.css';
import './touch.css';

const UPDATE_TICKS = ticksIn(0.1);

interface Hud extends View<Action> {
  /** Opens and closes the map and the insight view. Call it once a tick, in a demo too. */
  obey(input: Input<Action>): void;
  mapOf(replay: Replay): ComponentType;
  readonly offers: Offers<Action>;
  readonly views: readonly Signal<boolean>[];
}

export function createHud(
  root: HTMLElement,
  world: World,
  eye: Eye,
  explored = new Explored(world),
  race?: RaceWidget,
): Hud {
  const { hunter } = world;
  const noises = new Noises(world);
  const isLarge = signal(false);
  const hasInsight = signal(false);
  const updatedAt = signal(NEVER);
  const controls = signal<Input<Action>>();
  const watch: Watch = (read) => computed(() => read(updatedAt.value));
  const status = [
    createObjective(world, watch, race),
    createVitals(world, watch, noises),
    createArms(world, watch),
  ];
  const deed = createDeed(world, controls);
  const others = [
    createWounds(world, eye),
    createWatchers(world, eye),
    createCrosshair(world, eye),
    createWarning(world),
    deed,
    createPrompt(world, watch, controls),
    createCaptions(world),
    createMapPanel(world, explored, noises, { isLarge, hasInsight }, race),
  ];
  const widgets = [...status, ...others];
  render(
    <div class="labyrinth-hud" data-large={isLarge} data-insight={hasInsight}>
      {createJar(world, watch).view}
      <div class="status">{status.map(({ view }) => view)}</div>
      {others.map(({ view }) => view)}
    </div>,
    root,
  );
  return {
    obey(input) {
      if (world.outcome !== 'playing') return;
      if (input.pressed('map')) isLarge.value = !isLarge.value;
      if (input.pressed('insight')) hasInsight.value = !hasInsight.value;
    },
    mapOf: (replay) => () => <RunMap world={world} explored={explored} replay={replay} />,
    views: [isLarge, hasInsight],
    offers: {
      use: deed.words,
      smoke: watch(() => (hunter.smokePots > 0 ? WORDS.smoke : undefined)),
      nextWeapon: watch(() =>
        WEAPONS.some((each) => each !== hunter.weapon && hunter.ammunition[each] > 0)
          ? WORDS.nextWeapon
          : undefined,
      ),
    },
    afterTick() {
      if (root.hidden) return;
      explored.lookAround();
      for (const event of world.events) {
        noises.onEvent(event);
        for (const widget of widgets) widget.onEvent?.(event);
      }
    },
    draw(frame) {
      if (root.hidden) return;
      if (world.tick - updatedAt.value >= UPDATE_TICKS) {
        updatedAt.value = world.tick;
        controls.value = frame.input;
        for (const widget of widgets) widget.update?.();
      }
      for (const widget of widgets) widget.follow?.();
    },
    dispose: () => render(null, root),
  };
}

// Puts the HUD together over the scene, and keeps the two things that are the player's alone to
// change: whether the map is large, and whether the insight view is open.
import { computed, signal } from '@preact/signals';
import { type ComponentType, render } from 'preact';
import { ticksIn } from '../../../core/time.ts';
import type { Input } from '../../../platform/input/controls.ts';
import type { View } from '../../../platform/session.ts';
import type { Action } from '../../controls.ts';
import { NEVER } from '../../rules/body.ts';
import type { World } from '../../rules/world.ts';
import type { Eye } from '../context.ts';
import { Explored } from '../plan/explored.ts';
import { RunMap } from '../plan/run-map.tsx';
import { createArms } from './arms.tsx';
import { createCaptions } from './captions.tsx';
import { createChart } from './chart.tsx';
import { createCrosshair } from './crosshair.tsx';
import { createObjective } from './objective.tsx';
import { createPrompt } from './prompt.tsx';
import { createVitals } from './vitals.tsx';
import { createWatchers } from './watchers.tsx';
import type { Watch } from './widget.ts';
import { createWounds } from './wounds.tsx';
import './hud.css';
import './sights.css';
import './chart.css';
import './touch.css';

const UPDATE_TICKS = ticksIn(0.1);

interface Hud extends View<Action> {
  /** Opens and closes the map and the insight view. Call it once a tick, in a demo too. */
  obey(input: Input<Action>): void;
  readonly RunMap: ComponentType;
}

export function createHud(root: HTMLElement, world: World, eye: Eye): Hud {
  const explored = new Explored(world);
  const isLarge = signal(false);
  const hasInsight = signal(false);
  const updatedAt = signal(NEVER);
  const controls = signal<Input<Action>>();
  const watch: Watch = (read) => computed(() => read(updatedAt.value));
  const widgets = [
    createWounds(world, eye),
    createWatchers(world, eye),
    createCrosshair(world, eye),
    createObjective(world, watch),
    createVitals(world, watch),
    createArms(world, watch),
    createPrompt(world, watch, controls),
    createCaptions(world),
    createChart(world, explored, { isLarge, hasInsight }),
  ];
  const followers = widgets.filter((widget) => 'follow' in widget);
  render(
    <div class="labyrinth-hud" data-large={isLarge} data-insight={hasInsight}>
      {widgets.map(({ view }) => view)}
    </div>,
    root,
  );
  return {
    obey(input) {
      if (world.outcome !== 'playing') return;
      if (input.pressed('map')) isLarge.value = !isLarge.value;
      if (input.pressed('insight')) hasInsight.value = !hasInsight.value;
    },
    RunMap: () => <RunMap world={world} explored={explored} />,
    afterTick() {
      if (root.hidden) return;
      explored.lookAround();
      if (world.events.length === 0) return;
      for (const event of world.events) for (const widget of widgets) widget.hear?.(event);
    },
    draw(frame) {
      if (root.hidden) return;
      if (world.tick - updatedAt.value >= UPDATE_TICKS) {
        updatedAt.value = world.tick;
        controls.value = frame.input;
        for (const widget of widgets) widget.update?.();
      }
      for (const widget of followers) widget.follow?.();
    },
    dispose: () => render(null, root),
  };
}

// Where damage came from: an arc toward the attacker, and red at the screen's edges.
import { computed, signal } from '@preact/signals';
import { createRef } from 'preact';
import { settings } from '../../../platform/settings.ts';
import { isNearDeath, NEVER, since } from '../../rules/body.ts';
import { moveTo } from '../../rules/space/grid.ts';
import type { World } from '../../rules/world.ts';
import type { Eye } from '../context.ts';
import { Pointer } from './pointer.tsx';
import { flash, type Widget } from './widget.ts';

const ARC_SECONDS = 1.4;
const EDGE_SECONDS = 0.45;

export function createWounds(world: World, eye: Eye): Widget {
  const arcs = Array.from({ length: 3 }, () => ({
    element: createRef<SVGSVGElement>(),
    pointer: new Pointer(),
    from: { x: 0, y: 0 },
    hitAt: NEVER,
  }));
  let hits = 0;
  /** The strength of the red edges, from 0 to 1. */
  const edge = signal(0);
  const edgeStyle = computed(() => (edge.value > 0 ? `opacity:${edge.value}` : 'display:none'));
  return {
    view: (
      <>
        <div class="wound-edge" style={edgeStyle} />
        <div class="wound-edge right" style={edgeStyle} />
        {arcs.map(({ element, pointer }) => (
          <svg class="wound-arc" ref={element} style={pointer.style} viewBox="0 0 100 24" aria-hidden="true">
            <path d="M0 24Q20 11 42 8l8-8 8 8q22 3 42 16Q50 9 0 24z" />
          </svg>
        ))}
      </>
    ),
    onEvent(event) {
      if (event.type !== 'hunter-hit') return;
      const arc = arcs[hits++ % arcs.length];
      moveTo(arc.from, event.from);
      arc.hitAt = world.tick;
      flash(arc.element.current, ARC_SECONDS * 1000);
    },
    follow() {
      for (const arc of arcs) if (since(world, arc.hitAt) < ARC_SECONDS) arc.pointer.aim(eye, arc.from);
      const fresh = (1 - since(world, world.hunter.hurtAt) / EDGE_SECONDS) * settings.value.flashes;
      edge.value = Math.max(fresh, isNearDeath(world.hunter) ? 0.55 : 0);
    },
  };
}

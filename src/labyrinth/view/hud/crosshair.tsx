// The crosshair, whose ring is exactly the circle in which the next shot will land, and the hit marker.
import { computed, signal } from '@preact/signals';
import { createRef } from 'preact';
import type { World } from '../../rules/world.ts';
import type { Eye } from '../context.ts';
import { flash, snap, type Widget } from './widget.ts';

export function createCrosshair(world: World, eye: Eye): Widget {
  const { hunter } = world;
  const marker = createRef<SVGSVGElement>();
  /** The ring's diameter, in hundredths of the window's height. */
  const spread = signal(0);
  const ready = signal(true);
  const blow = signal<'blocked' | 'hit' | 'kill'>('hit');
  return {
    view: (
      <>
        <div class="crosshair" data-ready={ready} style={computed(() => `--spread:${spread.value}vh`)}>
          {[0, 90, 180, 270].map((degrees) => (
            <i style={`rotate:${degrees}deg`} />
          ))}
        </div>
        <svg class="hit-marker" ref={marker} data-blow={blow} viewBox="-12 -12 24 24" aria-hidden="true">
          <path d="M-10-10l5 5M10-10l-5 5M-10 10l5-5M10 10l-5-5" />
        </svg>
      </>
    ),
    onEvent(event) {
      if (event.type !== 'guardian-hit') return;
      blow.value = event.killed ? 'kill' : event.damage > 0 ? 'hit' : 'blocked';
      flash(marker.current, event.killed ? 600 : 280);
    },
    follow() {
      spread.value = snap((100 * Math.tan(hunter.spread)) / eye.spreadY, 1 / 4);
      ready.value = world.tick >= hunter.readyAt;
    },
  };
}

// The map on the HUD, small or large. It shows what has been explored, and under insight the whole truth, with the
// roster of guardians.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { length, nearestFirst } from '../../../core/math.ts';
import { device } from '../../../platform/input/device.ts';
import type { WorldEvent } from '../../rules/events.ts';
import type { Guardian } from '../../rules/guardians/guardian.ts';
import type { World } from '../../rules/world.ts';
import type { Explored } from '../map/explored.ts';
import { drawGuardians } from '../map/guardian-marks.ts';
import { drawLandmarks } from '../map/landmarks.ts';
import { Legend, listMarks } from '../map/legend.tsx';
import { drawMinds } from '../map/minds.ts';
import { MapCanvas } from '../map/map-canvas.ts';
import type { Noises } from '../map/noises.ts';
import { drawGoal, drawHazards, drawHunter, goalOf } from '../map/symbols.ts';
import { Roster } from './roster.tsx';
import type { RaceWidget, Widget } from './widget.ts';

/** The least cells shown, across and down. */
const FRAMES = { small: [30, 30], insight: [60, 36], large: [100, 66] } as const;
/** The most guardians drawn, and listed. The nearest are chosen. A phone has room for few rows. */
const MOST = { drawn: 40, listed: 11, betweenThumbs: 4, besideMap: 6 };
/** The roster's guardians are sought within this many cells. */
const ROSTER_RANGE = 120;

// oxfmt-ignore
const CHANGES = new Set<WorldEvent['type']>([
  'tile-opened', 'tile-shut', 'picked-up', 'dropped', 'tripped', 'gong-unhooked', 'shrine-touched', 'cabinet-left',
  'noise', 'smoke-burst', 'fire-thrown', 'guardian-changed', 'guardian-hit', 'garrison-stirred',
]);

interface MapMode {
  readonly isLarge: ReadonlySignal<boolean>;
  readonly hasInsight: ReadonlySignal<boolean>;
}

export function createMapPanel(
  world: World,
  explored: Explored,
  noises: Noises,
  { isLarge, hasInsight }: MapMode,
  race?: RaceWidget,
): Widget {
  const { hunter, terrain } = world;
  const listed = signal<readonly Guardian[]>([]);
  /** The last tick at which the legend may have changed. */
  const changedAt = signal(0);
  const legend = computed(
    () => isLarge.value && <Legend key={changedAt.value} marks={listMarks(world).concat(race?.mark ?? [])} />,
  );
  let drawn = { x: 0, y: 0, heading: 0, explored: 0 };
  /** Something on the map is moving or fading. */
  let isLive = false;
  let map: MapCanvas | undefined;

  function drawInsight(on: MapCanvas): void {
    const nearest = nearestFirst(hunter, world.crowd.near(hunter.x, hunter.y, ROSTER_RANGE, []));
    drawMinds(on, world, nearest.filter((guardian) => on.shows(guardian)).slice(0, MOST.drawn));
    const onTouch = isLarge.value ? MOST.besideMap : MOST.betweenThumbs;
    const rows = device.value === 'touch' ? onTouch : MOST.listed;
    listed.value = nearest.slice(0, rows).sort((a, b) => a.id - b.id);
  }

  function draw(): void {
    if (!map) return;
    const size = isLarge.value ? 'large' : hasInsight.value ? 'insight' : 'small';
    const [across, down] = FRAMES[size];
    map.frame(terrain, hunter, across, down);
    map.drawTiles(terrain, explored, hasInsight.value ? 1 : 0);
    noises.draw(map, explored);
    drawLandmarks(map, world, hasInsight.value ? undefined : explored);
    drawGoal(map, goalOf(world));
    drawHazards(map, world);
    isLive = noises.foremost() !== undefined || world.firePots.length + world.clouds.length > 0;
    if (hasInsight.value) drawInsight(map);
    else if (drawGuardians(map, world, explored)) isLive = true;
    const ghost = race?.place();
    if (race && ghost) map.stamp(race.mark.glyph, ghost.x, ghost.y, race.mark.colour, 1.2);
    isLive ||= ghost !== undefined;
    drawHunter(map, world);
    drawn = { x: hunter.x, y: hunter.y, heading: hunter.heading, explored: explored.count };
  }

  /** A change of mode changes the canvas's size, so this also draws each mode's first picture. */
  function attach(canvas: HTMLCanvasElement): () => void {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width === 0 || contentRect.height === 0) return;
      map ??= new MapCanvas(canvas);
      map.resize(contentRect.width, contentRect.height);
      draw();
    });
    observer.observe(canvas);
    return () => observer.disconnect();
  }

  return {
    view: (
      <div class="map-panel">
        <div class="map">
          <div class="paper">
            <canvas ref={(canvas) => (canvas ? attach(canvas) : undefined)} aria-hidden="true" />
          </div>
          {legend}
        </div>
        {computed(() => hasInsight.value && <Roster world={world} guardians={listed.value} />)}
      </div>
    ),
    onEvent({ type }) {
      if (!CHANGES.has(type)) return;
      isLive = true;
      // Noises are many, and add nothing to the legend.
      if (type !== 'noise') changedAt.value = world.tick;
    },
    update() {
      const moved = length(hunter.x - drawn.x, hunter.y - drawn.y) + Math.abs(hunter.heading - drawn.heading);
      if (hasInsight.value || isLive || moved > 0.1 || explored.count !== drawn.explored) draw();
    },
  };
}

// The live plan: a canvas that is redrawn before the next frame whenever what it shows has changed.
import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { say } from '../../platform/language.ts';
import { IconButton } from '../icons.tsx';
import { useLauncher } from '../launcher.ts';
import { holds } from '../maze/area.ts';
import { Legend, OverlayButtons } from '../overlays/legend.tsx';
import { layer } from '../overlays/overlay.ts';
import { chosenGame, hoveredGame, playtest } from '../playtest/playtest.ts';
import { cursorCell, hovered, place, survey, tool } from '../state.ts';
import { WORDS } from '../words.ts';
import { areaInView, camera, chosenCamera, resize, reveal, zoom } from './camera.ts';
import { PieceCard, SelectionCard } from './cards.tsx';
import { stroke } from './drags.ts';
import { drawPlan, type Picture } from './draw-plan.ts';
import { wetStrokes } from './painting.ts';
import { pointerHandlers } from './pointer.ts';
import { destination, selection } from './selection.ts';

const isBlank = computed(() => survey.value.width === 0 && survey.value.isPaintable);

const picture = computed((): Picture => ({
  survey: survey.value,
  camera: camera.value,
  view: areaInView.value,
  layer: layer.value,
  playtest: playtest.value,
  game: hoveredGame.value ?? chosenGame.value,
  strokes: wetStrokes.value.concat(stroke.value ?? []),
  selection: selection.value,
  destination: destination.value,
  cursor: cursorCell.value,
}));

const mouseShape = computed(() => {
  if (tool.value === 'point') return hoveredGame.value ? 'pointer' : 'default';
  return selection.value && hovered.value && holds(selection.value, hovered.value) ? 'move' : 'crosshair';
});

function keepDrawn(canvas: HTMLCanvasElement): () => void {
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  let frame = 0;
  function draw(): void {
    frame = 0;
    drawPlan(pen, picture.value);
  }
  const observer = new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width === 0) return;
    canvas.width = Math.round(contentRect.width * devicePixelRatio);
    canvas.height = Math.round(contentRect.height * devicePixelRatio);
    resize(canvas);
    draw();
  });
  observer.observe(canvas);
  const stops = [
    picture.subscribe(() => (frame ||= requestAnimationFrame(draw))),
    // It waits for the view to follow a stroke.
    place.subscribe(() => queueMicrotask(() => cursorCell.value && reveal(cursorCell.value))),
    () => observer.disconnect(),
  ];
  return () => stops.forEach((stop) => stop());
}

function Measures(): JSX.Element {
  const { width, height, guardians, route } = survey.value;
  return (
    <p class="measures">
      <span>{`${width} × ${height}`}</span>
      <span>{say(WORDS.guardianCount, { count: guardians })}</span>
      {route.length > 0 && <span class="walk">{say(WORDS.shortestWalk, { count: route.length - 1 })}</span>}
    </p>
  );
}

export function Plan(): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const handlers = pointerHandlers(useLauncher());
  useEffect(() => keepDrawn(canvas.current as HTMLCanvasElement), []);
  return (
    <>
      <div class="board" data-mouse={mouseShape}>
        <canvas ref={canvas} role="img" aria-label={say(WORDS.plan)} {...handlers} />
        {isBlank.value && <p class="aside">{say(WORDS.blankPlan)}</p>}
        <Measures />
        <PieceCard />
        <SelectionCard />
      </div>
      <Legend />
      <footer class="strip">
        <OverlayButtons />
        <IconButton icon="zoomOut" onClick={() => zoom(-1)} />
        <IconButton icon="zoomIn" onClick={() => zoom(1)} />
        <IconButton icon="fit" onClick={() => (chosenCamera.value = undefined)} />
      </footer>
    </>
  );
}

// The live plan: a canvas that is redrawn before the next frame whenever what it shows has changed.
import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { say } from '../../platform/language.ts';
import { IconButton } from '../icons.tsx';
import { cellAt } from '../maze/survey.ts';
import { deaths } from '../playtest/playtest.ts';
import { place, survey } from '../state.ts';
import { WORDS } from '../words.ts';
import { camera, canvasSize, chosenCamera, reveal, zoom } from './camera.ts';
import { drawPlan } from './draw-plan.ts';
import { POINTER_HANDLERS, stroke } from './pointer.ts';

const cursorCell = computed(() => cellAt(survey.value, place.value.line, place.value.column));

const isBlank = computed(() => survey.value.width === 0 && survey.value.isPaintable);

const picture = computed(() => ({
  survey: survey.value,
  camera: camera.value,
  overlay: { cursor: cursorCell.value, stroke: stroke.value, deaths: deaths.value },
}));

function keepDrawn(canvas: HTMLCanvasElement): () => void {
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  let frame = 0;
  function draw(): void {
    frame = 0;
    drawPlan(pen, picture.value.survey, picture.value.camera, picture.value.overlay);
  }
  const observer = new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width === 0) return;
    canvas.width = Math.round(contentRect.width * devicePixelRatio);
    canvas.height = Math.round(contentRect.height * devicePixelRatio);
    canvasSize.value = { width: canvas.width, height: canvas.height };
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
  useEffect(() => keepDrawn(canvas.current as HTMLCanvasElement), []);
  return (
    <>
      <div class="board">
        <canvas ref={canvas} role="img" aria-label={say(WORDS.plan)} {...POINTER_HANDLERS} />
        {isBlank.value && <p class="aside">{say(WORDS.blankPlan)}</p>}
      </div>
      <footer class="strip">
        <Measures />
        <IconButton icon="zoomOut" onClick={() => zoom(-1)} />
        <IconButton icon="zoomIn" onClick={() => zoom(1)} />
        <IconButton icon="fit" onClick={() => (chosenCamera.value = undefined)} />
      </footer>
    </>
  );
}

// The overlay that the author has chosen, kept in step with the text and the view through a worker.
import { batch, computed, effect, signal } from '@preact/signals';
import { chosenDifficulty } from '../../platform/settings.ts';
import { clipped } from '../maze/area.ts';
import { areaInView } from '../plan/camera.ts';
import { cursorCell, doc, hovered, isShowing, notify, survey, surveyed } from '../state.ts';
import { WORDS } from '../words.ts';
import { LARGEST_AREA, type Layer, type NoiseName, type OverlayName, type Question } from './layer.ts';
import type { Answer, Request } from './overlay.worker.ts';

/** The worker starts once typing has paused for this long, in milliseconds. */
const PAUSE = 200;
/** The area that is asked for grows by squares of this many cells, so that most pans ask nothing. */
const BLOCK = 64;

export const overlay = signal<OverlayName | undefined>();
/** The moment at which the cones are shown, and the noise that is made. */
export const seconds = signal(0);
export const noise = signal<NoiseName>('run');

const latest = signal<Layer | undefined>();
const isAnswered = signal(true);
const lacksEnds = signal(false);

/** As text, which changes only when the request would. */
const asked = computed((): string | undefined => {
  const [name, view] = [overlay.value, overlay.value && areaInView.value];
  if (!name || !view) return undefined;
  const [x, y] = [view.x - (view.x % BLOCK), view.y - (view.y % BLOCK)];
  const [width, height] = [view.x + view.width - x, view.y + view.height - y].map(
    (cells) => BLOCK * Math.ceil(cells / BLOCK),
  );
  const area = clipped({ x, y, width, height }, survey.value);
  if (!area || area.width * area.height > LARGEST_AREA) return undefined;
  let question: Question;
  if (name === 'cones') question = { overlay: name, seconds: seconds.value };
  else if (name === 'noise')
    question = { overlay: name, noise: noise.value, from: hovered.value ?? cursorCell.value };
  else question = { overlay: name };
  return JSON.stringify({ area, question } satisfies Request['asked']);
});

/** The last picture stays while the next is worked out. */
export const layer = computed(() =>
  asked.value && latest.value?.overlay === overlay.value ? latest.value : undefined,
);

export const status = computed(() => {
  if (!asked.value) return areaInView.value ? 'tooWide' : 'lacksEnds';
  return lacksEnds.value ? 'lacksEnds' : isAnswered.value ? 'done' : 'working';
});

export function forgetLayer(): void {
  latest.value = undefined;
}

let worker: Worker | undefined;
/** The number of the last request, and the game that the worker has. */
let id = 0;
let sent: object | undefined;

function startWorker(): Worker {
  const started = new Worker(new URL('overlay.worker.ts', import.meta.url), { type: 'module' });
  started.addEventListener('message', ({ data }: MessageEvent<Answer>) =>
    batch(() => {
      latest.value = data.layer;
      lacksEnds.value = !data.layer;
      isAnswered.value = data.isDone && data.id === id;
    }),
  );
  started.addEventListener('error', () => {
    overlay.value = undefined;
    notify(WORDS.workerFailed);
  });
  return started;
}

export function keepOverlaid(): void {
  const settled = signal(doc.value);
  const isSettled = computed(() => settled.value === doc.value);
  const game = computed(() => ({ text: settled.value, options: { seed: 1, ...chosenDifficulty() } }));
  effect(() => {
    const timer = setTimeout((text: typeof doc.value) => (settled.value = text), PAUSE, surveyed.value.doc);
    return () => clearTimeout(timer);
  });
  effect(() => {
    if (!overlay.value) {
      worker?.terminate();
      worker = sent = undefined;
      return forgetLayer();
    }
    worker ??= startWorker();
    isAnswered.value = false;
    const request = isSettled.value && isShowing.value && asked.value;
    if (!request) return worker.postMessage({ id: ++id } satisfies Request);
    const news = sent === game.value ? undefined : { ...game.value, text: game.value.text.toString() };
    sent = game.value;
    worker.postMessage({ id: ++id, game: news, asked: JSON.parse(request) } satisfies Request);
  });
}

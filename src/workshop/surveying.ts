// Keeps the survey in step with the text: at once for a small maze, through a worker for a large one.
import type { Text } from '@codemirror/state';
import { effect, untracked } from '@preact/signals';
import { type Survey, surveyText } from './maze/survey.ts';
import { doc, notify, surveyed } from './state.ts';
import { WORDS } from './words.ts';

/** The longest text, in characters, that is surveyed and saved within a frame. */
export const SMALL_TEXT = 30_000;

/** A large text is sent to the worker once typing has paused for this long, in milliseconds. */
const PAUSE = 120;

let worker: Worker | undefined;
/** The text that the worker is busy with. */
let sent: Text | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function surveyHere(): void {
  surveyed.value = { doc: doc.value, survey: surveyText(doc.value.toString()) };
}

function startWorker(): Worker {
  const started = new Worker(new URL('maze/survey.worker.ts', import.meta.url), { type: 'module' });
  started.addEventListener('message', ({ data }: MessageEvent<Survey>) => {
    const isCurrent = sent === doc.value;
    sent = undefined;
    if (isCurrent) surveyed.value = { doc: doc.value, survey: data };
    else if (surveyed.value.doc !== doc.value) send();
  });
  started.addEventListener('error', () => {
    worker = sent = undefined;
    notify(WORDS.workerFailed);
  });
  return started;
}

function send(): void {
  if (sent) return;
  sent = doc.value;
  worker ??= startWorker();
  worker.postMessage(sent.toString());
}

export function keepSurveying(): void {
  effect(() => {
    clearTimeout(timer);
    if (doc.value.length <= SMALL_TEXT) untracked(surveyHere);
    else timer = setTimeout(send, PAUSE);
  });
}

/** Work that needs a survey of the very text in the editor, in the order in which it was asked for. */
const waiting: ((survey: Survey) => void)[] = [];

function serveWaiting(): void {
  while (waiting.length > 0 && surveyed.value.doc === doc.value) waiting.shift()?.(surveyed.value.survey);
}

surveyed.subscribe(() => queueMicrotask(serveWaiting));

export function whenSurveyed(work: (survey: Survey) => void, turn: 'first' | 'last' = 'last'): void {
  if (turn === 'first') waiting.unshift(work);
  else waiting.push(work);
  serveWaiting();
}

/** What was meant for one draft must not land in another. */
export function dropWaiting(): void {
  waiting.length = 0;
}

// Has a worker survey a text that is too large for the editor to survey at each key, and keeps work waiting for it.
import type { Text } from '@codemirror/state';
import { effect } from '@preact/signals';
import type { Survey } from './maze/survey.ts';
import { doc, notify, surveyed } from './state.ts';
import { editor } from './text/editor.ts';
import { marksOf } from './text/marking.ts';
import { WORDS } from './words.ts';

/** A large text is sent to the worker once typing has paused for this long, in milliseconds. */
const PAUSE = 120;

let worker: Worker | undefined;
/** The text that the worker is busy with. */
let sent: Text | undefined;

const isSurveyed = (): boolean => surveyed.value.doc === doc.value;

function startWorker(): Worker {
  const started = new Worker(new URL('maze/survey.worker.ts', import.meta.url), { type: 'module' });
  started.addEventListener('message', ({ data }: MessageEvent<Survey>) => {
    const isCurrent = sent === doc.value;
    sent = undefined;
    if (isCurrent) editor.dispatch({ effects: marksOf(doc.value, data) });
    else send();
  });
  started.addEventListener('error', () => {
    worker = sent = undefined;
    notify(WORDS.workerFailed);
  });
  return started;
}

function send(): void {
  if (sent || isSurveyed()) return;
  sent = doc.value;
  worker ??= startWorker();
  worker.postMessage(sent.toString());
}

export function keepSurveying(): void {
  effect(() => {
    if (isSurveyed()) return undefined;
    const timer = setTimeout(send, PAUSE);
    return () => clearTimeout(timer);
  });
}

/** Work that needs a survey of the very text in the editor, in the order in which it was asked for. */
const waiting: ((survey: Survey) => void)[] = [];

function serveWaiting(): void {
  while (waiting.length > 0 && isSurveyed()) waiting.shift()?.(surveyed.value.survey);
  // No more typing is to be waited for.
  if (waiting.length > 0) send();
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

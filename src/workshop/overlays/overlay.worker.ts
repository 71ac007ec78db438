// Works out the overlays away from the page, so that typing never waits for them. Each request ends the last.
import { compileMaze } from '../../../maze-compiler/compile.ts';
import type { WorldOptions } from '../../labyrinth/rules/create-world.ts';
import type { Area } from '../maze/area.ts';
import type { Layer, Question } from './layer.ts';
import { measure } from './measure.ts';
import { Rehearsal } from './rehearsal.ts';

export interface Request {
  readonly id: number;
  /** Left out while it stays the same. */
  readonly game?: { readonly text: string; readonly options: WorldOptions };
  /** With none, the worker rests. */
  readonly asked?: { readonly area: Area; readonly question: Question };
}

export interface Answer {
  readonly id: number;
  /** There is none for a maze that lacks its hunter or its treasure. */
  readonly layer?: Layer;
  readonly isDone: boolean;
}

/** Milliseconds of work between two looks for a new request, and between two answers that are still rough. */
const PERIOD = { listening: 25, rough: 400 } as const;

let game: Request['game'];
let rehearsal: Rehearsal | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

/** A maze that cannot yet be won has its light and its guardians all the same. */
function rehearse({ text, options }: NonNullable<Request['game']>): Rehearsal | undefined {
  const { plan } = compileMaze(text);
  const { hunter, treasure } = plan ?? {};
  return plan && hunter && treasure && new Rehearsal({ ...plan, hunter, treasure }, options);
}

function answer(id: number, { area, question }: NonNullable<Request['asked']>): void {
  const post = (layer: Layer | undefined, isDone: boolean): void =>
    postMessage({ id, layer, isDone } satisfies Answer);
  if (game) rehearsal = rehearse(game);
  game = undefined;
  if (!rehearsal) return post(undefined, true);
  const work = measure(rehearsal, area, question);
  let postAt = performance.now() + PERIOD.rough;
  function goOn(): void {
    for (const until = performance.now() + PERIOD.listening; performance.now() < until;) {
      const { done, value } = work.next();
      if (done) return post(value, true);
      if (!value || until < postAt) continue;
      post(value(), false);
      postAt = until + PERIOD.rough;
    }
    timer = setTimeout(goOn);
  }
  goOn();
}

addEventListener('message', ({ data: { id, asked, ...request } }: MessageEvent<Request>) => {
  game = request.game ?? game;
  clearTimeout(timer);
  if (asked) timer = setTimeout(answer, 0, id, asked);
});

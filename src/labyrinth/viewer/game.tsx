// The replay viewer as the shell meets it: a game that never ends, whose frames show a playback.
import { signal } from '@preact/signals';
import { ticksIn } from '../../core/time.ts';
import { download } from '../../platform/download.ts';
import type { Game, Session, Stage } from '../../platform/game.ts';
import type { Phrase } from '../../platform/language.ts';
import { readReplay } from '../replay/file.ts';
import type { Playback } from '../replay/playback.ts';
import { replayFileName } from '../replay/signature.ts';
import { Actions } from './actions.ts';
import { type Action, CONTROLS } from './controls.ts';
import { Notebook } from './notebook.ts';
import { Overlay } from './overlay.tsx';
import { createPicture } from './picture.ts';
import { Plan } from './plan.ts';
import { Viewing } from './viewing.ts';
import { WORDS } from './words.ts';

/** While it plays, words and the corner's plan are brought up to date this many seconds apart. */
const READING_SECONDS = 0.1;
/** Above this speed it plays in silence. */
const FASTEST_HEARD = 2;
/** A frame that would have to play more ticks than this jumps instead. */
const MOST_TICKS = ticksIn(1);
/** A plan of more cells than this is redrawn only as often as words are. */
const SMALL_PLAN = 30_000;
/** In a window of fewer pixels than this, the mind would cover the picture, and starts closed. */
const LEAST_HEIGHT = 450;

interface Watched {
  readonly name: string;
  readonly file: Blob;
  /** The maze's own, where the page still has them. */
  readonly images?: ReadonlyMap<string, string>;
}

async function start(
  stage: Stage,
  playback: Playback,
  { name, file, images }: Watched,
): Promise<Session<Action>> {
  const { world } = playback;
  const { engine } = stage;
  const picture = await createPicture(stage, playback, images ?? new Map());
  const viewing = new Viewing(playback);
  const notebook = new Notebook(playback);
  const plan = new Plan(viewing, notebook);
  const actions = new Actions(viewing, plan, () => download(replayFileName(name), file));
  const [readings, frames] = [signal(0), signal(0)];
  /** Seconds since the last reading, and what the last frame was drawn for. */
  let unread = 0;
  let shown = { subject: viewing.subject.value, isOnPlan: false, setting: '' };
  stage.hud.classList.add('watched');
  viewing.showsMind.value = innerHeight >= LEAST_HEIGHT;

  /** Brings the world to the tick wanted. */
  function catchUp(mustCut: boolean): void {
    const tick = viewing.tick.value;
    if (mustCut || tick - world.tick > MOST_TICKS) {
      playback.jump(tick);
      picture.cut(viewing.subject.value);
      plan.cut();
    }
    while (world.tick < tick) {
      playback.advance();
      picture.afterTick(viewing.speed.value <= FASTEST_HEARD);
      plan.afterTick();
    }
  }

  return {
    outcome: () => 'playing',
    report: () => ({ tally: [] }),
    tick: (input) => actions.obey(input),
    draw({ seconds }) {
      const played = viewing.pass(seconds);
      const [subject, isOnPlan, isPlaying] = [
        viewing.subject.value,
        viewing.isOnPlan.value,
        viewing.isPlaying.value,
      ];
      const setting = [
        engine.getRenderWidth(),
        engine.getRenderHeight(),
        plan.changes.value,
        isPlaying,
      ].join();
      // Effects do not run on behind the plan, so coming back from it is a cut too.
      const mustCut = viewing.hasJumped || subject !== shown.subject || isOnPlan !== shown.isOnPlan;
      // A frame of no seconds is the shell's, which knows that the canvas needs it.
      const hasChanged = mustCut || setting !== shown.setting || seconds === 0;
      if (subject !== shown.subject) plan.follow();
      shown = { subject, isOnPlan, setting };
      viewing.hasJumped = false;
      if (!hasChanged && played === 0) return;

      picture.setSpeed(isPlaying ? viewing.speed.value : 0);
      catchUp(mustCut);
      if (!isOnPlan || seconds === 0) picture.draw(viewing.blend, played);
      frames.value++;
      const isReading = hasChanged || (unread += seconds) >= READING_SECONDS;
      if (isReading || (isOnPlan && plan.map && plan.map.across * plan.map.down < SMALL_PLAN)) plan.draw();
      if (!isReading) return;
      unread = 0;
      readings.value++;
    },
    Overlay: (props) => (
      <Overlay
        {...props}
        {...{ viewing, plan, notebook, readings, frames }}
        act={actions.act}
        context={picture.context}
      />
    ),
    dispose: () => picture.dispose(),
  };
}

export async function openViewer(watched: Watched): Promise<Game<Action> | { readonly refusal: Phrase }> {
  const reading = await readReplay(watched.file);
  if ('refusal' in reading) return reading;
  return {
    controls: CONTROLS,
    firstPerson: true,
    modes: [{ id: 'replay', label: WORDS.replay, goal: WORDS.goal }],
    start: (stage) => start(stage, reading.playback, watched),
  };
}

// The game's own scene, HUD and sound, kept in step with a playback.
import { ticksIn } from '../../core/time.ts';
import type { Frame, Stage } from '../../platform/game.ts';
import type { Input } from '../../platform/input/controls.ts';
import type { Moment } from '../replay/passing.ts';
import type { Playback } from '../replay/playback.ts';
import { countUpTo } from '../replay/track.ts';
import { since } from '../rules/body.ts';
import type { WorldEvent } from '../rules/events.ts';
import { MAX_MARKS } from '../view/actors/shots.ts';
import { ageOf, blendedPose, type ViewContext } from '../view/context.ts';
import { addHunterFigure, type Figure } from '../view/figure/figure.ts';
import { createHud } from '../view/hud/hud.tsx';
import { createLabyrinthScene } from '../view/scene.ts';
import { Soundscape } from '../view/sound/soundscape.ts';
import type { Subject } from './viewing.ts';

/** Nothing that an event shows, such as a caption, lasts more ticks than this, but for a shot's mark. */
export const RECALLED = ticksIn(3.2);
const FALL_SECONDS = 0.6;

/** The watcher's hands are not the hunter's. */
const NO_INPUT: Input = {
  held: () => false,
  pressed: () => false,
  strength: () => 0,
  look: { right: 0, up: 0 },
  buttonName: () => '',
};

export interface Picture {
  readonly context: ViewContext;
  /** To be called after each `advance`. */
  afterTick(isHeard: boolean): void;
  /** To be called after each `jump`. It makes no sound. */
  cut(through: Subject): void;
  draw(blend: number, seconds: number): void;
  /** How fast the HUD's own fades run. */
  setSpeed(speed: number): void;
  dispose(): void;
}

function figureIn(context: ViewContext): Figure | undefined {
  const { hunter } = context.world;
  const { walked, speed, pace, hasTreasure, lean, pitch } = hunter;
  if (!context.eye.guardian || hunter.hiding) return undefined;
  const { x, y, heading } = blendedPose(hunter, context.now.blend);
  const fallen = hunter.health > 0 ? 0 : Math.min(1, ageOf(context, hunter.hurtAt) / FALL_SECONDS);
  return { x, y, heading, walked, speed, pace, hasTreasure, lean, pitch, fallen };
}

const isShot = ({ event }: Moment): boolean =>
  event.type === 'hunter-fired' || event.type === 'guardian-fired';

const isBlow = ({ type }: WorldEvent): boolean => type === 'hunter-hit' || type === 'guardian-hit';

export async function createPicture(
  stage: Stage,
  playback: Playback,
  images: ReadonlyMap<string, string>,
): Promise<Picture> {
  const { world } = playback;
  const scene = await createLabyrinthScene(stage, world, images);
  await addHunterFigure(scene.context, 'solid', () => figureIn(scene.context)).catch((error: unknown) => {
    scene.dispose();
    throw error;
  });
  const soundscape = new Soundscape(stage.speaker, world);
  const shots = playback.moments.filter(isShot);
  /** Those that script has started, and no style sheet. Asking is slow. */
  const fades = (): Animation[] =>
    stage.hud.getAnimations({ subtree: true }).filter((each) => each.constructor === Animation);
  let hud = createHud(stage.hud, world, scene.eye);
  let fadeSpeed = 1;

  /** Each blow has started one fade, in order, which goes on from the age that it has now. */
  function ageFades(blows: readonly Moment[]): void {
    for (const [index, fade] of blows.length > 0 ? fades().entries() : []) {
      fade.currentTime = 1000 * since(world, blows.at(index)?.tick ?? 0);
      if (fade.playState !== 'finished') fade.playbackRate = fadeSpeed;
    }
  }

  function paceFades(): void {
    for (const fade of fades()) fade.playbackRate = fadeSpeed;
  }

  return {
    context: scene.context,
    afterTick(isHeard) {
      scene.afterTick();
      hud.afterTick();
      if (fadeSpeed !== 1 && world.events.some(isBlow)) paceFades();
      if (isHeard) soundscape.afterTick();
    },
    cut(through) {
      const { tick } = world;
      const recent = playback.latest(RECALLED);
      const older = countUpTo(shots.length, (index) => shots[index].tick, tick - RECALLED);
      soundscape.listener = through ?? world.hunter;
      stage.hud.dataset.eyes = through ? 'guardian' : 'hunter';
      scene.cut({ blend: 1, seconds: 0, input: NO_INPUT }, through);
      playback.retell([...shots.slice(Math.max(0, older - MAX_MARKS), older), ...recent], () =>
        scene.recall(),
      );
      hud.dispose();
      hud = createHud(stage.hud, world, scene.eye);
      playback.retell(recent, () => hud.afterTick());
      ageFades(recent.filter(({ event }) => isBlow(event)));
    },
    draw(blend, seconds) {
      const frame: Frame = { blend, seconds, input: NO_INPUT };
      scene.draw(frame);
      hud.draw(frame);
    },
    setSpeed(speed) {
      if (speed === fadeSpeed) return;
      fadeSpeed = speed;
      paceFades();
    },
    dispose() {
      scene.dispose();
      hud.dispose();
    },
  };
}

// What is marked on the picture through a guardian's eyes: where its sight ends, and where the hunter is.
import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { angleBetween, DEGREE, distance, headingTo } from '../../core/math.ts';
import { say } from '../../platform/language.ts';
import type { Guardian } from '../rules/guardians/guardian.ts';
import type { ViewContext } from '../view/context.ts';
import { inkOf } from '../view/map/minds.ts';
import { WORDS } from './words.ts';

/** Cells above the hunter's head at which the tag points, and how far ahead he must be to have one. */
const TAG = { above: 0.1, nearest: 1.5 } as const;

interface Props {
  readonly context: ViewContext;
  readonly guardian: Guardian;
  /** The world changes in place, so only this tells a new frame from the last. */
  readonly frame: number;
}

/** Dims what lies outside the cone of sight. The eye is level, so each edge is an upright line. */
function Blinkers({ context: { world, eye }, guardian }: Props): JSX.Element | undefined {
  const half = (world.parameters['sight.cone'] * DEGREE) / 2;
  const isBlind = guardian.health === 0 || guardian.state !== 'awake';
  if (!isBlind && half >= Math.atan(eye.spreadX)) return undefined;
  const width = `${isBlind ? 50 : 50 * (1 - Math.tan(half) / eye.spreadX)}%`;
  return (
    <>
      {['left', 'right'].map((side) => (
        <div
          key={side}
          class={`blinker ${side}`}
          data-blind={isBlind}
          style={{ width, color: inkOf(guardian) }}
        >
          <span>{say(WORDS.edgeOfSight)}</span>
        </div>
      ))}
    </>
  );
}

/** Far off or in the dark he is hard to make out, and behind a wall he is not drawn at all. */
function HunterTag({ context: { world, eye }, guardian }: Props): JSX.Element | undefined {
  const { hunter } = world;
  const bearing = angleBetween(eye.heading, headingTo(eye, hunter));
  const ahead = distance(eye, hunter) * Math.cos(bearing);
  if (ahead < TAG.nearest) return undefined;
  const right = Math.tan(bearing) / eye.spreadX;
  const up = (hunter.shape.height + TAG.above - eye.z) / ahead / eye.spreadY;
  const isSeen = guardian.seesHunter && guardian.health > 0;
  const style = {
    transform: `translate(${50 * right}vw, ${-50 * up}vh)`,
    color: isSeen ? inkOf(guardian) : '',
  };
  return (
    <span class="hunter-tag" data-seen={isSeen} style={style}>
      {say(isSeen ? WORDS.hunter : WORDS.unseen)}
    </span>
  );
}

/** `frames` changes whenever the picture does. */
export function Glass({
  context,
  frames,
}: {
  readonly context: ViewContext;
  readonly frames: ReadonlySignal<number>;
}): JSX.Element {
  const glass = useRef<HTMLDivElement>(null);
  // The picture and its HUD stand clear of all that is below this.
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    const observer = new ResizeObserver(([{ contentRect }]) =>
      style.setProperty('--glass', `${contentRect.height}px`),
    );
    observer.observe(glass.current as HTMLElement);
    return () => {
      observer.disconnect();
      style.removeProperty('--glass');
    };
  }, []);
  const guardian = frames.value > 0 && context.eye.guardian;
  return (
    <div class="glass" ref={glass}>
      {guardian && <Blinkers context={context} guardian={guardian} frame={frames.value} />}
      {guardian && <HunterTag context={context} guardian={guardian} frame={frames.value} />}
    </div>
  );
}

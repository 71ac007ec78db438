// The plan on the page: in a corner, where a tap opens it, or large, where it is dragged, pinched and tapped.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { distance, type Vector } from '../../core/math.ts';
import { say } from '../../platform/language.ts';
import { MapCanvas } from '../view/map/map-canvas.ts';
import type { Plan } from './plan.ts';
import type { Viewing } from './viewing.ts';
import { WORDS } from './words.ts';

/** A press that travels less than this many pixels is a tap. */
const TAP_TRAVEL = 6;
/** So many pixels of a wheel double the scale. */
const WHEEL_PIXELS = 300;

export function PlanCanvas({
  plan,
  viewing,
}: {
  readonly plan: Plan;
  readonly viewing: Viewing;
}): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  const { current: drag } = useRef({ fingers: new Map<number, Vector>(), travel: 0 });
  useLayoutEffect(() => {
    const canvas = element.current as HTMLCanvasElement;
    const map = new MapCanvas(canvas);
    const observer = new ResizeObserver(([{ contentRect }]) => {
      plan.map = contentRect.width > 0 && contentRect.height > 0 ? map : undefined;
      plan.map?.resize(contentRect.width, contentRect.height);
      plan.draw();
    });
    observer.observe(canvas);
    return () => observer.disconnect();
  }, []);

  function press({ pointerId, clientX: x, clientY: y }: PointerEvent): void {
    element.current?.setPointerCapture(pointerId);
    drag.travel = drag.fingers.size > 0 ? Infinity : 0;
    drag.fingers.set(pointerId, { x, y });
  }
  function slide({ pointerId, clientX: x, clientY: y }: PointerEvent): void {
    const before = drag.fingers.get(pointerId);
    if (!before || !element.current) return;
    const other = [...drag.fingers.values()].find((finger) => finger !== before);
    const width = element.current.clientWidth * drag.fingers.size;
    drag.fingers.set(pointerId, { x, y });
    drag.travel += distance(before, { x, y });
    if (other) plan.zoom((1 + distance(other, { x, y })) / (1 + distance(other, before)));
    if (drag.travel >= TAP_TRAVEL) plan.pan((before.x - x) / width, (before.y - y) / width);
  }
  function tap({ offsetX, offsetY }: MouseEvent): void {
    const { clientWidth, clientHeight } = element.current as HTMLCanvasElement;
    if (!viewing.isOnPlan.value) viewing.isOnPlan.value = true;
    else if (drag.travel < TAP_TRAVEL) plan.choose(offsetX / clientWidth, offsetY / clientHeight);
  }
  return (
    <div class="viewer-plan">
      <canvas
        ref={element}
        role="img"
        aria-label={say(WORDS.plan)}
        onPointerDown={press}
        onPointerMove={slide}
        onLostPointerCapture={({ pointerId }) => drag.fingers.delete(pointerId)}
        onClick={tap}
        onWheel={({ deltaY }) => plan.zoom(2 ** (-deltaY / WHEEL_PIXELS))}
      />
    </div>
  );
}

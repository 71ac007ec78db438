// What the viewer's keys and buttons do.
import { TICK_SECONDS } from '../../core/time.ts';
import type { Input } from '../../platform/input/controls.ts';
import type { Action } from './controls.ts';
import type { Plan } from './plan.ts';
import type { Viewing } from './viewing.ts';

/** Winding starts at so many times real time, and doubles each second that it is held, up to so many times that. */
const WINDING = { speed: 4, most: 64 } as const;
/** A step that is held repeats after so many ticks, every so many. */
const REPEAT = { after: 24, every: 3 } as const;
/** A held key moves the plan by this share of its width in a second, and zooms it so many times; a press, so many. */
const PLAN = { pan: 0.8, zoom: 2.5, click: 1.5 } as const;

export class Actions {
  private readonly viewing: Viewing;
  private readonly plan: Plan;
  private readonly onPress: Partial<Record<Action, () => void>>;
  /** Ticks for which winding, and stepping, have been held. */
  private readonly held = { winding: 0, stepping: 0 };

  constructor(viewing: Viewing, plan: Plan, download: () => void) {
    const { tick, isOnPlan, showsMind } = viewing;
    this.viewing = viewing;
    this.plan = plan;
    this.onPress = {
      play: () => viewing.togglePlaying(),
      stepBack: () => viewing.stopAt(tick.value - 1),
      stepOn: () => viewing.stopAt(tick.value + 1),
      previousMark: () => viewing.goToMark(-1),
      nextMark: () => viewing.goToMark(1),
      toStart: () => viewing.seek(0),
      toEnd: () => viewing.stopAt(Infinity),
      slower: () => viewing.changeSpeed(-1),
      faster: () => viewing.changeSpeed(1),
      witness: () => viewing.lookThroughWitness(),
      previousMind: () => viewing.changeSubject(-1),
      nextMind: () => viewing.changeSubject(1),
      plan: () => (isOnPlan.value = !isOnPlan.value),
      details: () => (showsMind.value = !showsMind.value),
      zoomIn: () => plan.zoom(PLAN.click),
      zoomOut: () => plan.zoom(1 / PLAN.click),
      download,
    };
  }

  readonly act = (action: Action): void => this.onPress[action]?.();

  /** To be called on every tick of real time. */
  obey(input: Input<Action>): void {
    const { viewing, plan, held } = this;
    const between = (less: Action, more: Action): number => input.strength(more) - input.strength(less);
    for (const action of Object.keys(this.onPress) as Action[]) if (input.pressed(action)) this.act(action);

    const winding = between('rewind', 'windOn');
    held.winding = winding === 0 ? 0 : held.winding + 1;
    const speed = WINDING.speed * Math.min(WINDING.most, 2 ** (held.winding * TICK_SECONDS));
    if (winding !== 0) viewing.seek(viewing.tick.value + winding * speed);

    const stepping = between('stepBack', 'stepOn');
    held.stepping = stepping === 0 ? 0 : held.stepping + 1;
    if (held.stepping > REPEAT.after && held.stepping % REPEAT.every === 0)
      viewing.stopAt(viewing.tick.value + stepping);

    const [right, down] = [between('panLeft', 'panRight'), between('panUp', 'panDown')];
    if (right !== 0 || down !== 0) plan.pan(right * PLAN.pan * TICK_SECONDS, down * PLAN.pan * TICK_SECONDS);
    const zooming = between('zoomOut', 'zoomIn');
    // A pad zooms with its right stick.
    if (zooming !== 0 || input.look.up !== 0)
      plan.zoom(PLAN.zoom ** (zooming * TICK_SECONDS + input.look.up));
  }
}

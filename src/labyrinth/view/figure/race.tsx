// A ghost beside the player: a faint figure, a mark on the map, and the time between them on the HUD.
import { signal } from '@preact/signals';
import { angleBetween, approach, distance, headingTo } from '../../../core/math.ts';
import { TICK_SECONDS, ticksIn } from '../../../core/time.ts';
import type { Opponent } from '../../../platform/ghost.ts';
import { say } from '../../../platform/language.ts';
import { gapOf } from '../../ghost/gap.ts';
import { placeAt } from '../../ghost/ghost.ts';
import { Pacer } from '../../ghost/pacer.ts';
import { isWalk } from '../../replay/routes.ts';
import { ease } from '../actors/curves.ts';
import type { ViewContext } from '../context.ts';
import type { RaceWidget } from '../hud/widget.ts';
import { addHunterFigure, type Figure } from './figure.ts';
import './race.css';

const WORDS = {
  own: { en: 'Your best run', fr: 'Votre meilleure partie' },
  rival: { en: 'Your rival', fr: 'Votre adversaire' },
  ahead: { en: '{gap} ahead', fr: '{gap} d’avance' },
  behind: { en: '{gap} behind', fr: '{gap} de retard' },
  level: { en: 'Neck and neck', fr: 'Au coude à coude' },
};

/** A sheeted ghost, on the plan's 24 × 24 grid. */
const GLYPH = 'M4 22V10a8 8 0 0 1 16 0v12l-4-3-4 3-4-3zM8 9v4h3V9zm5 0v4h3V9z';
const INK = '#80ffe0';
/** Its speed and heading are taken over this many ticks each way, which rounds its corners. */
const SMOOTHING = 8;
/** Cells from the eye at which it is gone, and at which it shows in full. */
const FADE = { gone: 0.8, full: 3 } as const;
/** The share of it that is left while a guardian is fighting, when nothing must distract. */
const IN_A_FIGHT = 0.4;
const VANISHING = ticksIn(1.5);
/** A number that changed more often could not be read. */
const READOUT_TICKS = ticksIn(0.5);
/** Seconds within which neither leads. */
const LEVEL = 0.25;

export async function createRace(context: ViewContext, { ghost, isOwn }: Opponent): Promise<RaceWidget> {
  const { world, eye, now } = context;
  const pacer = new Pacer(ghost, world.maze);
  const [lead, readout] = [signal('level'), signal(say(WORDS.level))];
  const name = isOwn ? WORDS.own : WORDS.rival;
  let [heading, walked, readAt, calm] = [world.hunter.heading, 0, 0, 1];

  // It runs on behind the result card, and goes back with the clock after a new start from a shrine.
  const clock = (): number => (world.outcome === 'playing' ? world.tally.ticks : world.tick);

  function figureNow(): Figure | undefined {
    const tick = clock() - 1 + now.blend;
    const place = placeAt(ghost, tick);
    const [from, to] = [placeAt(ghost, tick - SMOOTHING), placeAt(ghost, tick + SMOOTHING)];
    const cells = distance(from, to);
    const speed = isWalk(cells, 2 * SMOOTHING) ? cells / (2 * SMOOTHING * TICK_SECONDS) : 0;
    if (speed > 0.5) heading += angleBetween(heading, headingTo(from, to)) * Math.min(1, 10 * now.step);
    walked += speed * now.step;
    calm = approach(calm, world.alertCounts.fighting > 0 ? IN_A_FIGHT : 1, 2 * now.step);
    const strength =
      calm *
      ease(distance(eye, place), FADE.gone, FADE.full) *
      ease(tick, ghost.ticks + VANISHING, ghost.ticks);
    const share = speed / world.parameters['hunter.walkSpeed'];
    const pace = share > 1.15 ? 'run' : share > 0.75 || speed < 0.5 ? 'walk' : 'sneak';
    const hasTreasure = tick >= ghost.treasureAt;
    return strength > 0 ? { ...place, heading, walked, speed, pace, hasTreasure, strength } : undefined;
  }

  await addHunterFigure(context, 'faint', figureNow);
  return {
    view: (
      <p class="race" data-lead={lead}>
        <svg class="icon" viewBox="0 0 24 24" role="img" aria-label={say(name)}>
          <path d={GLYPH} fill={INK} fill-rule="evenodd" />
        </svg>
        {readout}
      </p>
    ),
    mark: { name, glyph: GLYPH, colour: INK },
    place: () => (clock() <= ghost.ticks + VANISHING ? placeAt(ghost, clock()) : undefined),
    update() {
      if (world.outcome !== 'playing') return;
      const behind = pacer.behind(world.hunter, world.tally.ticks);
      if (world.tick < readAt + READOUT_TICKS) return;
      readAt = world.tick;
      const side = Math.abs(behind) < LEVEL ? 'level' : behind > 0 ? 'behind' : 'ahead';
      lead.value = side;
      readout.value = say(WORDS[side], { gap: gapOf(Math.abs(behind)) });
    },
  };
}

// The slider that scrubs through a replay, over a sign for each mark.
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { highest } from '../../core/lists.ts';
import { formatClock, TICK_SECONDS } from '../../core/time.ts';
import { say } from '../../platform/language.ts';
import { isSighting, type Mark, MARK_KINDS } from './marks.ts';
import type { Viewing } from './viewing.ts';
import { WORDS } from './words.ts';

/** Marks of one kind share a sign within one of so many parts of the line. */
const PARTS = 250;
/** A press within so many pixels of a mark lands on it. */
const PULL = 9;

function Signs({ marks, ticks }: { readonly marks: readonly Mark[]; readonly ticks: number }): JSX.Element {
  const signs = MARK_KINDS.flatMap((kind) => {
    const ofKind = marks.filter((mark) => mark.kind === kind);
    const byPart = new Map(ofKind.map((mark) => [Math.round((PARTS * mark.tick) / ticks), mark]));
    return [...byPart.values()];
  });
  return (
    <div class="signs">
      {signs.map(({ kind, tick }) => (
        <i key={kind + tick} data-kind={kind} style={{ left: `${(100 * tick) / ticks}%` }} />
      ))}
    </div>
  );
}

export function Timeline({ viewing }: { readonly viewing: Viewing }): JSX.Element {
  const { marks, playback } = viewing;
  const { ticks } = playback.replay;
  const tick = viewing.tick.value;
  const now = formatClock(tick * TICK_SECONDS, 2);
  const signs = useMemo(() => <Signs marks={marks} ticks={ticks} />, []);
  const isFirstTouch = useRef(false);
  /** A drag is not pulled, so that it can reach any moment. */
  function scrub({ currentTarget: slider }: { currentTarget: HTMLInputElement }): void {
    const wanted = slider.valueAsNumber;
    const reach = isFirstTouch.current ? (PULL * ticks) / slider.clientWidth : 0;
    const near = marks.filter((mark) => Math.abs(mark.tick - wanted) < reach);
    const best = highest(near, (mark) => (isSighting(mark) ? reach : 0) - Math.abs(mark.tick - wanted));
    isFirstTouch.current = false;
    viewing.stopAt(best.at(0)?.tick ?? wanted);
  }
  return (
    <div class="timeline">
      <time>{now}</time>
      <div>
        {signs}
        <input
          type="range"
          max={ticks}
          value={tick}
          aria-label={say(WORDS.timeline)}
          aria-valuetext={now}
          onPointerDown={() => (isFirstTouch.current = true)}
          onInput={scrub}
        />
      </div>
      <time>{formatClock(ticks * TICK_SECONDS)}</time>
    </div>
  );
}

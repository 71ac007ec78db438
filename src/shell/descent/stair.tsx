// The card after a win, where loot buys a boon. Choosing and paying are two presses, so that no stray one spends it.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { formatClock, TICK_SECONDS } from '../../core/time.ts';
import { BOONS } from '../../labyrinth/rules/descent/boons.ts';
import {
  bonusOf,
  deedsHere,
  type Offer,
  offersOf,
  purseOf,
  TREASURE_WORTH,
} from '../../labyrinth/rules/descent/descent.ts';
import { Icon } from '../../labyrinth/view/hud/icons.tsx';
import { say } from '../../platform/language.ts';
import { Panel } from '../menus/panel.tsx';
import { RANK_NAMES } from '../menus/rank.tsx';
import { ReplayButtons } from '../menus/replay-buttons.tsx';
import { LeaveButton } from '../menus/run-parts.tsx';
import { useShell } from '../shell.ts';
import { BoonList, type DescentProps, Emblem, GearRow } from './holdings.tsx';
import { DESCENT_WORDS } from './words.ts';

export function Stair({ run, live, keeper }: DescentProps): JSX.Element {
  const { send } = useShell();
  // As it was won: going down changes it while this card still shows.
  const [descent, { rank }] = useMemo(() => [keeper.descent, live.session.report()] as const, [live]);
  const chosen = useSignal<Offer>();
  const offers = useRef<HTMLDivElement>(null);
  const onward = useRef<HTMLButtonElement>(null);
  const [purse, bonus, { ticks, loot }] = [purseOf(descent), bonusOf(descent), deedsHere(descent)];
  const cleared = say(DESCENT_WORDS.cleared, {
    depth: descent.depth,
    time: formatClock(ticks * TICK_SECONDS),
  });
  useLayoutEffect(() => offers.current?.querySelector<HTMLElement>(':enabled')?.focus(), []);

  function choose(offer: Offer): void {
    chosen.value = chosen.value?.boon === offer.boon ? undefined : offer;
    if (chosen.value) onward.current?.focus();
  }
  function goDown(): void {
    keeper.descend(chosen.value?.boon);
    send({ type: 'open', level: run.level });
  }
  return (
    <Panel
      kind="ended won stair"
      heading={say(DESCENT_WORDS.stair)}
      subheading={rank ? `${cleared} · ${say(RANK_NAMES[rank.name])}` : cleared}
      tools={descent.standing?.journal && <ReplayButtons run={run} live={live} />}
      actions={
        <>
          <button class="primary" ref={onward} onClick={goDown}>
            {chosen.value
              ? say(DESCENT_WORDS.buy, { price: chosen.value.price })
              : say(DESCENT_WORDS.keepLoot)}
          </button>
          <LeaveButton run={run} />
        </>
      }
    >
      <div>
        <GearRow keeper={keeper} />
        <p class="hint takings">
          {say(DESCENT_WORDS.takings, { kept: descent.purse, loot, treasure: TREASURE_WORTH })}
          {bonus > 0 && say(DESCENT_WORDS.bonus, { bonus })}
        </p>
      </div>
      <div class="cards" ref={offers}>
        {offersOf(descent).map(({ boon, price }) => (
          <button
            key={boon}
            disabled={price > purse}
            aria-pressed={chosen.value?.boon === boon}
            onClick={() => choose({ boon, price })}
          >
            <Emblem boon={boon} />
            <b>{say(BOONS[boon].name)}</b>
            <span>{say(BOONS[boon].sentence)}</span>
            <em>
              <Icon name="loot" /> {price}
              {price > purse && <small>{say(DESCENT_WORDS.short, { missing: price - purse })}</small>}
            </em>
          </button>
        ))}
      </div>
      <BoonList keeper={keeper} isBrief />
    </Panel>
  );
}

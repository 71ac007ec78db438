// Each game of a playtest, as a bar that is as tall as it was long. A click opens its replay.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatClock, TICK_SECONDS } from '../../core/time.ts';
import { say } from '../../platform/language.ts';
import { useLauncher } from '../launcher.ts';
import { isShowing } from '../state.ts';
import type { Game } from './game.ts';
import { chosenGame, hoveredGame, SEEDS } from './playtest.ts';
import { WORDS } from './words.ts';

/** What went wrong comes first. */
const ORDER = ['lost', 'timeout', 'won'];

const describe = ({ outcome, seed, seconds }: Game): string =>
  say(WORDS[outcome], { seed, time: formatClock(seconds) });

const describeFully = (game: Game): string =>
  game.turn
    ? say(WORDS.turn, { game: describe(game), time: formatClock(game.turn.ticks * TICK_SECONDS) })
    : describe(game);

function Caption(): JSX.Element {
  const launcher = useLauncher();
  const [chosen, shown] = [chosenGame.value, hoveredGame.value ?? chosenGame.value];
  return (
    <div class="strip caption-of-game">
      <p>{shown ? describeFully(shown) : say(WORDS.chooseGame)}</p>
      {chosen?.turn && (
        <button class="primary" onClick={() => launcher.takeOver(chosen)}>
          {say(WORDS.takeOver)}
        </button>
      )}
    </div>
  );
}

export function Games({ games }: { games: readonly Game[] }): JSX.Element {
  const launcher = useLauncher();
  const list = useRef<HTMLDivElement>(null);
  const sorted = games.toSorted(
    (a, b) => ORDER.indexOf(a.outcome) - ORDER.indexOf(b.outcome) || a.seconds - b.seconds || a.seed - b.seed,
  );
  // A game that was given up lasted ten minutes or more, and would flatten the others.
  const longest = Math.max(1, ...games.map(({ outcome, seconds }) => (outcome === 'timeout' ? 0 : seconds)));
  useLayoutEffect(() => {
    list.current
      ?.querySelector('[aria-current=true]')
      ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [isShowing.value]);
  return (
    <>
      <div
        ref={list}
        class="games"
        role="group"
        aria-label={say(WORDS.games)}
        style={{ '--games': SEEDS.length }}
        onPointerLeave={() => (hoveredGame.value = undefined)}
      >
        {sorted.map((game) => (
          <button
            key={game.seed}
            class={game.outcome}
            style={{ '--share': Math.min(1, game.seconds / longest) }}
            aria-label={describe(game)}
            aria-current={game === chosenGame.value}
            onPointerEnter={({ pointerType }) => pointerType !== 'touch' && (hoveredGame.value = game)}
            onClick={() => launcher.watch(game)}
          >
            <span>{formatClock(game.seconds)}</span>
          </button>
        ))}
      </div>
      <Caption />
    </>
  );
}

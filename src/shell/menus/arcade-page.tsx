// The arcade: every game but the labyrinth, with how far the player has got in each.
import type { JSX } from 'preact';
import { say } from '../../platform/language.ts';
import type { Save } from '../../platform/save/save.ts';
import { CATALOGUE, GAME_IDS } from '../catalogue.ts';
import { useShell } from '../shell.ts';
import { WORDS } from '../words.ts';
import { BackButton, Panel } from './panel.tsx';
import { formatResult } from './results.ts';
import './arcade-page.css';

/** A game of levels keeps a time for each that has been won. */
function achievementIn(game: string, save: Save): string | undefined {
  const records = [...save.records.all()]
    .filter(([id]) => id.startsWith(`${game}/`))
    .map(([, results]) => results);
  if (records.length === 0) return undefined;
  if (records[0].unit === 'seconds') return say(WORDS.levelsDone, { count: records.length });
  return say(WORDS.best, {
    best: formatResult('points', Math.max(0, ...records.flatMap(({ values }) => values))),
  });
}

export function ArcadePage(): JSX.Element {
  const { send, save } = useShell();
  return (
    <Panel kind="arcade" heading={say(WORDS.arcade)} actions={<BackButton />}>
      <div class="cards">
        {GAME_IDS.filter((id) => id !== 'labyrinth').map((game) => (
          <button key={game} onClick={() => send({ type: 'open', level: { kind: 'arcade', game } })}>
            <img alt="" src={new URL(`../../../assets/ornament/${game}.svg`, import.meta.url).href} />
            <b>{say(CATALOGUE[game].title)}</b>
            <span>{say(CATALOGUE[game].blurb)}</span>
            <em>{achievementIn(game, save)}</em>
          </button>
        ))}
      </div>
    </Panel>
  );
}

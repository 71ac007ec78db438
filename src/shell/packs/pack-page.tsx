// A pack's mazes, with the medals, the best rank and the best time earned in each; and its ending.
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { withCode } from '../../platform/diagnostic-text.tsx';
import { type Phrase, say } from '../../platform/language.ts';
import { nameOf, type Pack, type PackMaze, phraseIn } from '../../platform/pack/pack.ts';
import { failureFrom } from '../failure.ts';
import type { PackPlace } from '../flow/flow.ts';
import { nextInPack, progressIdOf } from '../levels/progress.ts';
import { Medals } from '../menus/medals.tsx';
import { BackButton, Panel } from '../menus/panel.tsx';
import { RANK_NAMES } from '../menus/rank.tsx';
import { bestResultOf, earlierResultOf } from '../menus/results.ts';
import { useShell } from '../shell.ts';
import { WORDS } from '../words.ts';
import { Ending } from './ending.tsx';
import { findPack } from './open.ts';
import { bestRankIn, tallyOf } from './tally.ts';
import { PACK_WORDS } from './words.ts';
import './packs.css';

interface CardProps {
  readonly place: PackPlace;
  readonly maze: PackMaze;
  readonly number: number;
  readonly isNext: boolean;
}

function MazeCard({ place, maze, number, isNext }: CardProps): JSX.Element {
  const { send, save } = useShell();
  const level = { kind: 'pack', pack: place.pack, id: maze.id } as const;
  const earned = save.progress.get(progressIdOf(place.pack, maze.id));
  const rank = bestRankIn(place.pack, maze.id, save);
  const [best, earlier] = [bestResultOf(save, level), earlierResultOf(save, level)];
  const about = phraseIn(maze.words, 'about');
  return (
    <button
      aria-current={isNext}
      onClick={() => send({ type: 'open', level: { ...level, agents: place.agents } })}
    >
      <b>
        <span class="numeral">{number}</span> {say(nameOf(maze))}
      </b>
      {about && <span>{say(about)}</span>}
      {maze.isBroken ? (
        <span class="broken">⚠ {say(PACK_WORDS.broken, { path: maze.path })}</span>
      ) : (
        <span class="earned">
          <Medals earned={earned ?? []} offered={maze.medals} />
          {rank && <i>{say(RANK_NAMES[rank])}</i>}
          {best ?? (earlier ? <small>{say(WORDS.earlier, { time: earlier })}</small> : earned && '✓')}
        </span>
      )}
    </button>
  );
}

function Mazes({ place, pack }: { readonly place: PackPlace; readonly pack: Pack }): JSX.Element {
  const { save } = useShell();
  const { words, mazes, warnings } = pack;
  const next = nextInPack(pack, save);
  const hasEnded = !next && mazes.some(({ isBroken }) => !isBroken);
  const about = phraseIn(words, 'about');
  return (
    <Panel
      kind="pack"
      heading={say(nameOf(pack))}
      subheading={words.author && say(WORDS.by, { author: words.author })}
      actions={
        <>
          <p class="hint">{tallyOf(pack, save)}</p>
          <BackButton isPrimary={hasEnded} />
        </>
      }
    >
      {hasEnded ? <Ending pack={pack} /> : about && <p class="about">{say(about)}</p>}
      <div class="cards">
        {mazes.map((maze, at) => (
          <MazeCard key={maze.id} place={place} maze={maze} number={at + 1} isNext={maze === next} />
        ))}
      </div>
      {warnings.map((warning) => (
        <p key={warning.en} class="hint">
          ⚠ {withCode(say(warning))}
        </p>
      ))}
    </Panel>
  );
}

export function PackPage({ place }: { readonly place: PackPlace }): JSX.Element | undefined {
  const { packs, send } = useShell();
  const [pack, setPack] = useState<Pack | Phrase | undefined>(packs.atHand(place.pack));
  useLayoutEffect(() => {
    // After two quick saves, the first answer may come last.
    let isLatest = true;
    findPack(packs, place.pack).then(
      (found) => isLatest && setPack(found),
      (error: unknown) => send({ type: 'failed', failure: failureFrom('load', error), of: 'pack' }),
    );
    return () => void (isLatest = false);
  }, [place]);
  if (!pack || 'mazes' in pack) return pack && <Mazes place={place} pack={pack} />;
  return (
    <Panel kind="failed" heading={say(WORDS.errorTitle)} subheading={say(pack)} actions={<BackButton />} />
  );
}

// The screen after a win or a loss: the tally, the records, and the ways onward.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { device } from '../../platform/input/device.ts';
import { type Phrase, say } from '../../platform/language.ts';
import { settings } from '../../platform/settings.ts';
import { titleOf } from '../levels/names.ts';
import { afterWinIn, levelAfter } from '../levels/progress.ts';
import { useShell } from '../shell.ts';
import { onDemand, useModule } from '../use-module.ts';
import { WORDS } from '../words.ts';
import { ENDED_WORDS } from './ended-words.ts';
import { Medals } from './medals.tsx';
import { Panel } from './panel.tsx';
import { RankLadder } from './rank.tsx';
import { ReplayButtons } from './replay-buttons.tsx';
import { bestResults, formatResult } from './results.ts';
import { LeaveButton, Prize, type RunProps } from './run-parts.tsx';
import { Tally } from './tally.tsx';
import './ended.css';

const Streak = onDemand(async () => (await import('../daily/cards.tsx')).Streak);

function Onward({ run, live }: RunProps): JSX.Element {
  const { send, save } = useShell();
  const { id, level, isDemo } = run;
  const won = run.outcome === 'won';
  const after =
    live.pack && level.kind === 'pack'
      ? afterWinIn(live.pack, level, save, live.scorer.isFirstWin)
      : levelAfter(level, live.game);
  const next = won && after !== 'ending' ? after : undefined;
  const endedPack = won && after === 'ending' ? live.pack?.id : undefined;
  const hasBetter = next ?? endedPack ?? run.canGoOn;
  const offersReshuffle = live.canReshuffle && live.game.firstPerson && !isDemo && !next && !endedPack;
  function pass(): void {
    send({ type: 'decided', id, outcome: 'won' });
    send({ type: 'leave' });
  }
  if (won && level.kind === 'cabinet') return <LeaveButton run={run} primary />;
  return (
    <>
      {next && (
        <button
          class="primary"
          onClick={() => send({ type: 'open', level: next, isDemo, skipsCard: next.kind === 'arcade' })}
        >
          {say(ENDED_WORDS.next)}
        </button>
      )}
      {endedPack && (
        <button
          class="primary"
          onClick={() =>
            send({
              type: 'visit',
              place: { kind: 'pack', pack: endedPack, agents: level.agents },
            })
          }
        >
          {say(WORDS.theEnd)}
        </button>
      )}
      {run.canGoOn && (
        <button class="primary" onClick={() => send({ type: 'go-on' })}>
          {say(ENDED_WORDS.goOn)}
        </button>
      )}
      <button class={hasBetter ? undefined : 'primary'} onClick={() => send({ type: 'restart' })}>
        {say(won ? ENDED_WORDS.playAgain : WORDS.retry)}
      </button>
      {offersReshuffle && (
        <button
          title={say(ENDED_WORDS.reshuffleMeans)}
          onClick={() => send({ type: 'restart', reshuffled: true })}
        >
          {say(ENDED_WORDS.reshuffle)}
        </button>
      )}
      {level.kind === 'cabinet' && settings.value.passCabinets && (
        <button onClick={pass}>{say(ENDED_WORDS.pass)}</button>
      )}
      <LeaveButton run={run} />
      {device.value === 'keyboard' && (
        <p class="hint">{say(hasBetter ? ENDED_WORDS.spaceGoesOn : ENDED_WORDS.spaceRestarts)}</p>
      )}
    </>
  );
}

function whyItDidNotCount({ run: { waivedBy }, live }: RunProps): Phrase | undefined {
  if (live.agents) return ENDED_WORDS.agentDoesNotCount;
  if (waivedBy !== undefined) return live.game.controls[waivedBy].waivesRecord?.reason;
  return live.scorer.isCustom ? WORDS.customDoesNotCount : undefined;
}

export function Ended(props: RunProps): JSX.Element {
  const { run, live } = props;
  const { save } = useShell();
  const report = useMemo(() => live.session.report(), [live]);
  const { tally, result, rank, remark, Illustration } = report;
  const { kind } = run.level;
  const races = useModule(() => import('../races/cards.tsx'), {
    isWanted:
      live.session.ghost !== undefined &&
      kind !== 'draft' &&
      (run.outcome === 'won' || Boolean(run.level.raceLink)),
  });
  const won = run.outcome === 'won';
  const excuse = whyItDidNotCount(props);
  const medals = excuse ? undefined : report.medals;
  const best = bestResults(save, live.scorer.recordId);
  const name = say(titleOf(live));
  return (
    <Panel
      kind={`ended ${run.outcome}`}
      heading={say(won ? WORDS.won : ENDED_WORDS.lost)}
      subheading={races ? <races.Margin {...props}>{name}</races.Margin> : name}
      tools={
        live.session.replayFile && (
          <>
            <ReplayButtons {...props} />
            {races && <races.LinkButtons {...props} />}
          </>
        )
      }
      actions={<Onward {...props} />}
    >
      <div class="summary">
        {rank && <RankLadder {...rank} />}
        {remark && <p class="remark">{say(remark)}</p>}
        {result?.unit === 'points' && (
          <p class="score">
            <small>{say(ENDED_WORDS.score)}</small> {formatResult(result.unit, result.value)}
          </p>
        )}
        <Tally lines={tally} />
        <Prize run={run} />
        {live.scorer.day && <Streak />}
        {won && excuse && <p class="prize">{say(excuse)}</p>}
        {live.scorer.isBest && <p class="new-best">{say(WORDS.newBest)}</p>}
        {best.length > 0 && <p class="hint">{say(WORDS.best, { best: best.join(' · ') })}</p>}
        {run.canGoOn && !excuse && <p class="hint">{say(ENDED_WORDS.goOnCosts)}</p>}
        {!won && kind === 'cabinet' && !settings.value.passCabinets && (
          <p class="hint">{say(ENDED_WORDS.passHint)}</p>
        )}
      </div>
      {(Illustration ?? medals) && (
        <div class="illustration">
          {medals && <Medals earned={medals} offered={report.medalsOffered} named />}
          {Illustration && <Illustration />}
        </div>
      )}
    </Panel>
  );
}

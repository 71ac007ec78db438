// The card that opens a game: what to do, the controls, and its modes with their records.
import type { JSX, RenderableProps } from 'preact';
import { device } from '../../platform/input/device.ts';
import { say } from '../../platform/language.ts';
import type { Save } from '../../platform/save/save.ts';
import { Switches } from '../agents/on-demand.ts';
import { isOwnMaze, type Level } from '../flow/level.ts';
import { subtitleOf, titleOf } from '../levels/names.ts';
import type { LiveRun } from '../runs/live-runs.ts';
import { useShell } from '../shell.ts';
import { onDemand } from '../use-module.ts';
import { WORDS } from '../words.ts';
import { ControlsCard } from './controls-card.tsx';
import { Panel } from './panel.tsx';
import { bestResultOf, bestResults, earlierResultOf } from './results.ts';
import { Prize, type RunProps } from './run-parts.tsx';

const BeforeDaily = onDemand(async () => (await import('../daily/cards.tsx')).BeforeDaily);
const BeforeRace = onDemand(async () => (await import('../races/cards.tsx')).BeforeRace);
const Warnings = onDemand(async () => (await import('./findings.tsx')).Warnings);

interface Choice {
  readonly label: string;
  readonly level: Level;
  readonly isChosen: boolean;
  readonly best?: string;
}

/** An arcade game's modes. */
function choicesFor({ level, game, mode }: LiveRun, save: Save): Choice[] {
  if (level.kind !== 'arcade') return [];
  return game.modes.map(({ id, label }) => {
    const best = bestResultOf(save, { ...level, mode: id });
    const tick = game.hasLevels && best ? ' ✓' : '';
    return { label: say(label) + tick, level: { ...level, mode: id }, isChosen: id === mode.id, best };
  });
}

function Advice({
  live: { level, maze, source, warnings = [] },
}: Pick<RunProps, 'live'>): JSX.Element | undefined {
  const lacksGuardians = isOwnMaze(level) && maze?.maze.guardians.length === 0;
  if (warnings.length === 0 && !lacksGuardians) return undefined;
  return <Warnings source={source} diagnostics={warnings} level={level} lacksGuardians={lacksGuardians} />;
}

export function Ready({ run, live, children }: RenderableProps<RunProps>): JSX.Element {
  const { send, save } = useShell();
  const choices = choicesFor(live, save);
  const hasChoice = choices.length > 1;
  const [best] = bestResults(save, live.scorer.recordId);
  const earlier = earlierResultOf(save, live.level);
  const play = (): void => send({ type: 'play' });
  return (
    <Panel
      kind="ready"
      heading={say(titleOf(live))}
      subheading={say(subtitleOf(live))}
      onClickAway={play}
      actions={
        <>
          {hasChoice && (
            <div class="modes">
              {choices.map(({ label, level, isChosen, best: record }) => (
                <button
                  key={label}
                  aria-pressed={isChosen}
                  onClick={isChosen ? play : () => send({ type: 'open', level })}
                >
                  {label}
                  <small>{record}</small>
                </button>
              ))}
            </div>
          )}
          {device.value === 'keyboard' && <p class="hint">{say(WORDS.anyKey)}</p>}
          <button class="primary" onClick={play}>
            {say(run.isDemo ? WORDS.watch : WORDS.play)}
          </button>
          <button onClick={() => send({ type: 'leave' })}>{say(WORDS.back)}</button>
        </>
      }
    >
      {children}
      {live.level.kind === 'daily' && <BeforeDaily live={live} />}
      <Prize run={run} />
      {(live.level.raceLink ?? live.bestRun) && <BeforeRace run={run} live={live} />}
      {run.level.agents && <Switches level={run.level} />}
      <Advice live={live} />
      <ControlsCard live={live} isBrief />
      {!hasChoice && best && <p class="hint">{say(WORDS.best, { best })}</p>}
      {earlier && <p class="hint">{say(WORDS.earlier, { time: earlier })}</p>}
      {live.scorer.isCustom && <p class="hint">{say(WORDS.customDoesNotCount)}</p>}
    </Panel>
  );
}

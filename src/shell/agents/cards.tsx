// What the menus show of agents: the switch for each side, the badge in play, and the card of a forfeit.
import type { JSX } from 'preact';
import { say } from '../../platform/language.ts';
import { type Agent, agentsOn } from '../flow/agents.ts';
import { type Failure, type FlowPlace, isRun } from '../flow/flow.ts';
import type { Level } from '../flow/level.ts';
import { Panel } from '../menus/panel.tsx';
import { useShell } from '../shell.ts';
import { WORDS } from '../words.ts';
import { AGENT_WORDS } from './words.ts';
import './cards.css';

const switched = (level: Level, isOn: (agent: Agent) => boolean): Level => ({
  ...level,
  agents: level.agents?.map((agent) => ({ ...agent, isOn: isOn(agent) })),
});

export function Switches({ level }: { readonly level: Level }): JSX.Element {
  const { send } = useShell();
  function choice(agent: Agent, isOn: boolean, label: JSX.Element | string): JSX.Element {
    const chosen = switched(level, (each) => (each === agent ? isOn : each.isOn));
    const isChosen = agent.isOn === isOn;
    return (
      <button aria-pressed={isChosen} onClick={() => isChosen || send({ type: 'open', level: chosen })}>
        {label}
      </button>
    );
  }
  return (
    <div class="agent-switches">
      {level.agents?.map((agent) => (
        <div key={agent.side} class="modes" role="group" aria-label={say(AGENT_WORDS[agent.side])}>
          <span>{say(AGENT_WORDS[agent.side])}</span>
          {choice(agent, true, <code>{agent.name}</code>)}
          {choice(agent, false, say(agent.side === 'hunter' ? AGENT_WORDS.you : AGENT_WORDS.builtIn))}
        </div>
      ))}
    </div>
  );
}

export function Badge({ level }: { readonly level: Level }): JSX.Element {
  return (
    <p class="agent-badge">
      {agentsOn(level).map(({ side, name }) => (
        <span key={side}>
          {say(AGENT_WORDS[side])} <code>{name}</code>
        </span>
      ))}
    </p>
  );
}

interface ForfeitProps {
  readonly failure: Extract<Failure, { cause: 'agent' }>;
  /** The run that was stopped. A file that was refused as it was dropped has none. */
  readonly retry?: FlowPlace;
}

export function ForfeitCard({ failure: { detail, replay }, retry }: ForfeitProps): JSX.Element {
  const { send } = useShell();
  const level = retry && isRun(retry) ? retry.level : undefined;
  const isCulprit = ({ name }: Agent): boolean => detail.startsWith(`${name}:`);
  const isServed = level?.agents?.some((agent) => isCulprit(agent) && !agent.file);
  return (
    <Panel
      kind="failed"
      heading={say(AGENT_WORDS.forfeit)}
      subheading={say(AGENT_WORDS.stopped)}
      actions={
        <>
          {replay && (
            <button class="primary" onClick={() => send({ type: 'open', level: replay })}>
              {say(WORDS.watchReplay)}
            </button>
          )}
          {level && <button onClick={() => send({ type: 'retry' })}>{say(WORDS.retry)}</button>}
          {level && (
            <button
              onClick={() =>
                send({ type: 'open', level: switched(level, (each) => each.isOn && !isCulprit(each)) })
              }
            >
              {say(AGENT_WORDS.useBuiltIn)}
            </button>
          )}
          <button onClick={() => send({ type: 'cancel' })}>{say(level ? WORDS.menu : WORDS.back)}</button>
        </>
      }
    >
      <pre role="alert" lang="en">
        {detail}
      </pre>
      <p class="hint">{say(isServed ? AGENT_WORDS.saveAgain : AGENT_WORDS.dropAgain)}</p>
    </Panel>
  );
}

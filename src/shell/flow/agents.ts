// The agents' files that a level is played with.
import type { AgentFile, Side } from '../../lab/agent-file.ts';

/** A file as the mind of one side. A level has at most one for each. */
export interface Agent {
  readonly side: Side;
  readonly name: string;
  /** With none, it is the one that `dedale` serves for that side, read afresh for each run. */
  readonly file?: AgentFile;
  /** One that is off leaves its side to the player or the built-in mind, and stays on the card. */
  readonly isOn: boolean;
}

export interface WithAgents {
  readonly agents?: readonly Agent[];
}

export const agentsOn = ({ agents = [] }: WithAgents): Agent[] => agents.filter(({ isOn }) => isOn);

export const hasHunterAgent = (level: WithAgents): boolean =>
  agentsOn(level).some(({ side }) => side === 'hunter');

/**
 * Each takes the place of the one of its side. One that comes off is only an offer, from a file that plays both
 * sides: it displaces no other file, and a file that is dropped again stays as the player had set it.
 */
export function mergeAgents(old: readonly Agent[] = [], added: readonly Agent[]): Agent[] {
  const bySide = new Map(old.map((agent) => [agent.side, agent]));
  for (const agent of added) {
    const before = bySide.get(agent.side);
    const playsBoth = added.filter(({ name }) => name === agent.name).length > 1;
    if (playsBoth && before?.name === agent.name) bySide.set(agent.side, { ...agent, isOn: before.isOn });
    else if (agent.isOn || !before?.isOn) bySide.set(agent.side, agent);
  }
  return [...bySide.values()];
}

// Gathers the files of the agents that think in a run.
import { type AgentFile, readAgentFile } from '../../lab/agent-file.ts';
import { Forfeit } from '../../lab/forfeit.ts';
import type { AgentFiles } from '../../platform/game.ts';
import type { Agent } from '../flow/agents.ts';

async function fileOf({ side, name, file }: Agent): Promise<AgentFile> {
  if (file) return file;
  const response = await fetch(`served/${side}`, { cache: 'no-store' });
  if (!response.ok)
    throw new Forfeit({ file: name, cause: `could not be fetched: ${await response.text()}` });
  return readAgentFile(name, new Uint8Array(await response.arrayBuffer()));
}

export async function filesOf(agents: readonly Agent[]): Promise<AgentFiles> {
  return Object.fromEntries(
    await Promise.all(agents.map(async (agent) => [agent.side, await fileOf(agent)])),
  );
}

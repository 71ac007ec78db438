// Finds out which sides the agents' files that were dropped can play.
import { readAgentFile } from '../../lab/agent-file.ts';
import { fill } from '../../platform/language.ts';
import type { Agent } from '../flow/agents.ts';
import type { Failure } from '../flow/flow.ts';
import { AGENT_WORDS } from './words.ts';

/** More than any agent may have, so the rest of a larger file need not be read to refuse it. */
const MOST_BYTES = 16 << 20;

/** A file that plays both sides starts as the guardians. A faulty one throws a `Forfeit`. */
export async function readAgents(given: readonly File[]): Promise<Agent[] | Failure> {
  const { sidesOf } = await (await import('../../labyrinth/game.ts')).loadMinds();
  const agents: Agent[] = [];
  for (const each of given) {
    const { name } = each;
    const file = readAgentFile(name, new Uint8Array(await each.slice(0, MOST_BYTES).arrayBuffer()));
    const sides = await sidesOf(file);
    if (sides.length === 0) return { cause: 'refused', reason: fill(AGENT_WORDS.noSide, { name }) };
    agents.push(
      ...sides.map((side) => ({ side, name, file, isOn: side === 'guardian' || sides.length === 1 })),
    );
  }
  const names = (side: Agent['side']): string[] =>
    agents.filter((each) => each.side === side).map(({ name }) => name);
  const rivals = [names('hunter'), names('guardian')].find(({ length }) => length > 1);
  return rivals
    ? { cause: 'refused', reason: fill(AGENT_WORDS.sameSide, { names: rivals.join(', ') }) }
    : agents;
}
